title: 'The request of {site|a call} is freed, and nothing shows its end'
raised-by: LocalFaults
severity: degraded
why: >
  The request of a collective must not be freed while it is active. After a freed receive, this rank
  waited for nothing more, so it cannot have known that the data had come.
fixes:
  - text: >-
      Complete the request with MPI_Wait, and drop MPI_Request_free.
