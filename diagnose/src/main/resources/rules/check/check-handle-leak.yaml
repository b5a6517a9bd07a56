title: 'The {kind|handle}s of {site|a call} are never freed'
raised-by: Leaks
severity: degraded
explains:
  - mpich-leaked-handles
why: >
  Many were still there when the rank finished. Each holds memory, and a window or a file also holds
  a communicator, of which MPI has a limited number.
fixes:
  - text: >-
      Free each when it is no longer needed: MPI_Group_free, MPI_Op_free, MPI_Win_free or
      MPI_File_close.
