title: '{call|An MPI function} was called after MPI_Finalize'
stack: Open MPI
match:
  - function was called after MPI_FINALIZE was invoked
  - MPI_FINALIZE was invoked multiple times
  - 'MPI_INIT_THREAD\) after MPI_FINALIZE has been'
  - Calling any MPI-function after calling MPI_Finalize
help:
  - help-mpi-runtime.txt / mpi_finalize:invoked_multiple_times
  - 'help-mpi-runtime.txt / mpi_init: already finalized'
capture:
  - 'The (?<call>MPI_\w+)\(\)'
severity: failed
role: symptom
why: >-
  The work may well be done, but the job exits with an error. Usually a destructor, a garbage
  collector or an exit handler frees an MPI object too late, or two libraries each finalize.
fixes:
  - text: >-
      Destroy objects that hold MPI handles before MPI_Finalize, by giving them an inner scope, or
      guard their clean-up with MPI_Finalized.
  - text: >-
      Call MPI_Finalize once, last; MPI cannot be started again. If a library finalizes for you, set
      mpi4py.rc.finalize = False or leave it to that library.
explains:
  - openmpi-init-failed
sources:
  - open-mpi/ompi ompi/errhandler/errhandler_predefined.c
examples:
  - text: '*** The MPI_Comm_free() function was called after MPI_FINALIZE was invoked.'
    expect: failed
  - text: MPI_Finalize was called
    expect: silent
