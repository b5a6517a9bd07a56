title: The program passed an invalid communicator
stack: Open MPI
match:
  - 'MPI_ERR_COMM: invalid communicator'
capture:
  - 'An error occurred in (?<call>MPI_\w+)'
severity: failed
why: >-
  {call|A call} got MPI_COMM_NULL, a freed or unset communicator, or a handle from another MPI. If
  it is the first MPI call after MPI_Init, the program was built with one MPI and runs with another.
fixes:
  - text: >-
      Check the communicator that the call is given: it must be set, not MPI_COMM_NULL and not
      freed. If it is, rebuild the program and its libraries with the wrappers of the same MPI: a
      handle from the mpi.h or mpif.h of another MPI means nothing here.
    command: which mpicc mpirun; ldd ./program | grep mpi
  - text: >-
      Skip the call on ranks that got MPI_COMM_NULL from a split or create, and do not use a
      communicator after MPI_Comm_free.
  - text: >-
      Between Fortran and C, convert handles with MPI_Comm_f2c; in Fortran, "use mpi" with implicit
      none catches a missing declaration. ScaLAPACK needs the BLACS for Open MPI.
sources:
  - open-mpi/ompi ompi/errhandler/errcode.c
examples:
  - text: |
      [node1:42] *** An error occurred in MPI_Comm_rank
      [node1:42] *** MPI_ERR_COMM: invalid communicator
    expect: failed
  - text: if (error == MPI_ERR_COMM) retry();
    expect: silent
