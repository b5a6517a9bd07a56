title: Communicators of {site|a call} are never freed
raised-by: Leaks
severity: degraded
why: >
  They were still there when the rank finished. Each holds memory and one of a limited number of
  ids: the MPICH family fails after about 2,000.
fixes:
  - text: >-
      Call MPI_Comm_free (in Java, close) on every rank of the communicator, or create it once and
      reuse it.
