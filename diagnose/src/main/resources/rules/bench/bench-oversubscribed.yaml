title: The ranks outnumber their cores, so the timings are distorted
raised-by: CoreContention
severity: degraded
role: symptom
why: >
  Ranks wait for messages by spinning. Where two share a core, a message can wait a whole time
  slice of the scheduler, which is thousands of times a real latency.
fixes:
  - text: Start no more ranks on a host than it gives you cores, or ask the scheduler for more.
sources:
  - docs/bench.md
