title: 'Ranks disagree on the data or operator of {site|a call}'
raised-by: CollectiveArguments
severity: degraded
explains:
  - mpich-message-truncated
  - openmpi-message-truncated
  - check-cut-short
why: >
  Within a collective, what one member sends must have exactly the size and the type signature that
  the other receives, and all must use one operator. Otherwise results are wrong, or the job hangs
  or dies.
fixes:
  - text: >-
      Compare counts, datatypes and operators. In a gather or a scatter, the count is per rank and
      not the total.
cases:
  - when: {any: [{fired: [check-deadlock, check-timed-out, job-exit-status]}, {sign: [died]}]}
    severity: failed
