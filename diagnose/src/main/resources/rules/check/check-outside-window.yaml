title: '{site|A call} reaches beyond the window of its target'
raised-by: RmaFaults
severity: degraded
explains:
  - mpich-rma-misuse
  - check-cut-short
why: >
  MPI need not check this. The call may read or overwrite whatever the target keeps there.
fixes:
  - text: >-
      Check the displacement, which is in multiples of the target's disp_unit, and the window's
      size, which is in bytes.
cases:
  - when: {any: [{fired: [check-deadlock, check-timed-out, job-exit-status]}, {sign: [died]}]}
    severity: failed
