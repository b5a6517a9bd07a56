title: '{site|A call} comes before the end of an epoch'
raised-by: LocalFaults
severity: degraded
explains:
  - mpich-rma-misuse
  - check-cut-short
why: >
  One-sided calls were still unfinished, or a lock was held, when the window was freed, another kind
  of epoch began, or a fence claimed MPI_MODE_NOPRECEDE. Their data may never arrive.
fixes:
  - text: >-
      End the epoch first, with MPI_Win_fence, MPI_Win_unlock or MPI_Win_complete.
cases:
  - when: {any: [{fired: [check-deadlock, check-timed-out, job-exit-status]}, {sign: [died]}]}
    severity: failed
