title: A benchmark's data came out wrong
raised-by: BenchLaunch
severity: failed
why: >
  After the timed loop, a buffer did not hold what was sent, or what the arithmetic must give.
  Results computed on these hosts cannot be trusted; suspect memory, an adapter, or the algorithm
  that the MPI chose for this size.
fixes:
  - text: See whether another transport delivers the data intact.
    command: weft bench --via tcp ...
sources:
  - docs/bench.md
