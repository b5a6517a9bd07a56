title: "{name} costs about {cost}"
raised-by: ProfileVerdict
severity: degraded
why: >
  Even the rank that arrives last spends that long, most of all in {waiting}. So the time goes to
  the operation itself, and not to waiting for a slow rank.
fixes:
  - text: Call it less often, for example with several values in one call.
    when: {not: {message: ['(K|M|G)iB each']}}
  - text: Let weft try the MPI's other algorithms on this program.
    command: weft tune -- PROGRAM
