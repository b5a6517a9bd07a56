title: 'The request of {site|a call} is freed while it is active'
raised-by: LocalFaults
severity: harmless
why: >
  The program cannot ask when that receive ends. It communicated afterwards, and is right only if
  that proves the data to be there.
fixes:
  - text: >-
      Complete the receive with MPI_Wait, and drop MPI_Request_free.
