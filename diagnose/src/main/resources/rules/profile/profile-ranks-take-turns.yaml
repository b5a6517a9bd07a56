title: "Ranks that wait for each other in turn cost about {cost}"
raised-by: ProfileVerdict
severity: degraded
why: >
  They wait far longer than their data could take, most of all in {waiting}. Over the whole run the
  work is even, but in each step some rank is late, or needs another's result before it can begin.
fixes:
  - text: Even out the work of each step, or let ranks go on without waiting, with non-blocking calls.
