title: 'Origin and target differ in {site|a call}'
raised-by: LocalFaults
severity: degraded
explains:
  - mpich-rma-misuse
  - check-cut-short
why: >
  The origin's and the target's count and datatype must match, as for a send and a receive: the same
  basic types, and room for all the data.
fixes:
  - text: >-
      Give both sides the same type signature.
cases:
  - when: {any: [{fired: [check-deadlock, check-timed-out, job-exit-status]}, {sign: [died]}]}
    severity: failed
