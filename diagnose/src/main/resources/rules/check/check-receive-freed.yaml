title: 'The request of {site|a call} is freed while it is active'
raised-by: LocalFaults
severity: harmless
why: >
  The program can no longer ask when that receive completes. It did communicate afterwards, so it is
  correct only if those later messages prove that the data have arrived.
fixes:
  - text: >-
      Complete the receive with MPI_Wait, and drop MPI_Request_free.
