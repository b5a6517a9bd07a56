title: Requests of {site|a call} are never completed
raised-by: Leaks
severity: degraded
why: >
  They were still open when the rank finished, so this is a leak. Each holds memory until the end,
  and its transfer may never have taken place.
fixes:
  - text: >-
      Complete each one with MPI_Wait or MPI_Test (in Java, await). Release a persistent request
      with MPI_Request_free. Look for a request variable that is overwritten.
