title: 'Origin and target differ in {site|a call}'
raised-by: LocalFaults
severity: degraded
explains:
  - mpich-rma-misuse
  - check-cut-short
why: >
  The two counts and datatypes of a one-sided call must match as those of a send and a receive do:
  the same basic types, and room for all the data.
fixes:
  - text: >-
      Give both sides the same type signature.
cases:
  - when: {any: [{fired: [check-deadlock, check-timed-out, job-exit-status]}, {sign: [died]}]}
    severity: failed
