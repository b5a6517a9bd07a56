title: '{site|A call} reduces with an operator that is not defined for it'
raised-by: LocalFaults
severity: degraded
explains: [check-cut-short]
why: >
  Logical and bitwise operators are not defined for real numbers, nor arithmetic for truth values,
  and MPI_REPLACE and MPI_NO_OP are only for one-sided calls. Some MPIs refuse such a call, and
  others compute something.
fixes:
  - text: Choose an operator that fits the datatype, or make one with MPI_Op_create.
cases:
  - when: {any: [{fired: [check-deadlock, check-timed-out, job-exit-status]}, {sign: [died]}]}
    severity: failed
