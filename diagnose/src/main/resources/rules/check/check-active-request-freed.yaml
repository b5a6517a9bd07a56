title: 'The request of {site|a call} is freed before it is known to be complete'
raised-by: LocalFaults
severity: degraded
why: >
  The request of a collective must not be freed while it is active. That of a receive may be, but
  this rank waited for nothing afterwards, so it cannot know that the data arrived.
fixes:
  - text: >-
      Complete the request with MPI_Wait, and drop MPI_Request_free.
