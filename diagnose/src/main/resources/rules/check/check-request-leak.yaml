title: Requests of {site|a call} are never completed
raised-by: Leaks
severity: degraded
why: >
  They were still open when the rank finished, so this is a leak and not a busy moment. Each holds
  memory to the end, and nothing says that its transfer took place.
fixes:
  - text: >-
      Complete each one: MPI_Wait or MPI_Test, in Java await. Release a persistent request with
      MPI_Request_free. Look for a request variable that is overwritten.
