title: '{site|A call} is made outside an access epoch'
raised-by: LocalFaults
severity: degraded
explains:
  - mpich-rma-misuse
  - check-cut-short
why: >
  No fence, MPI_Win_start or lock of that target came before it. MPI may refuse the call, drop it,
  or carry it out at any time.
fixes:
  - text: >-
      Put the call between two calls of MPI_Win_fence, or between MPI_Win_lock and MPI_Win_unlock. A
      fence with MPI_MODE_NOSUCCEED opens no epoch.
cases:
  - when: {any: [{fired: [check-deadlock, check-timed-out, job-exit-status]}, {sign: [died]}]}
    severity: failed
