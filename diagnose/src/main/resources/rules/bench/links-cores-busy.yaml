title: The ranks waited for cores, so sound links look slower than they are
raised-by: CoreContention
severity: harmless
why: >
  Links are judged beside each other, and each suspect again alone, so one that is far slower still
  stands out. A small difference may be hidden, and the figures understate the network.
sources:
  - docs/bench.md
