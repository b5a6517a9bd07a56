title: "MPI's memory grew by about {cost} a rank for each peer"
raised-by: ProfileVerdict
severity: degraded
fixes-from: mpi-memory-grows
why: >
  The transport keeps buffers for each rank that it has talked to. That is not a leak, but on a host
  it grows with the square of the ranks. weft bench memory --project says how far it will go.
fixes:
  - text: Run fewer ranks with more threads each.
