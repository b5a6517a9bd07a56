title: '{site|A call} conflicts with another call in its epoch'
raised-by: RmaFaults
severity: degraded
why: >
  Both touch the same bytes of a window, at least one writes, and nothing orders them. The result is
  undefined.
fixes:
  - text: >-
      Separate them by a fence or a flush, or use MPI_Accumulate and MPI_Get_accumulate for both.
