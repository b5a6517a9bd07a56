title: The program waited on something that is not a valid request
match:
  - Invalid MPI_Request
  - The supplied request was invalid
  - 'The supplied request in array element \d+ was invalid'
  - Request pending due to failure, error stack
severity: failed
why: >-
  The request handle was never set, was copied and completed twice, or was overwritten. Often the
  count given to MPI_Waitall is larger than the number of operations that this rank started.
fixes:
  - text: Initialize every request to MPI_REQUEST_NULL, and wait only on those that were started.
  - text: >-
      Check that nothing overwrites the request array: in Fortran a status needs MPI_STATUS_SIZE
      integers, and each call its ierror argument.
sources:
  - pmodels/mpich src/mpi/errhan/errnames.txt
examples:
  - text: |
      Fatal error in internal_Wait: Invalid MPI_Request, error stack:
      internal_Wait(45).: Invalid MPI_Request
    expect: failed
  - text: '*** MPI_ERR_REQUEST: invalid request'
    expect: silent
