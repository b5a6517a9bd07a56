title: Some sizes were not measured, for lack of memory
raised-by: BenchLaunch
severity: undecided
why: >
  Their buffers would take more than four fifths of what is free on a host. In allgather, alltoall
  and alltoallv a size is that of each peer's share, so buffers grow with the ranks.
fixes:
  - text: Choose smaller --sizes, or put fewer ranks on each host.
sources:
  - docs/bench.md
