title: '{call|An MPI function} was called before MPI_Init'
stack: Open MPI
match:
  - function was called before MPI_INIT was invoked
  - was invoked before MPI was initialized
  - '\*\*\* An error occurred in MPI_(?!Init|Session)\w+ (\S+ )?\*\*\* on a NULL communicator'
capture:
  - '(The|occurred in) (?<call>MPI_\w+)'
when: {any: [{not: {message: [on a NULL communicator]}}, {near: [before MPI_INIT completed]}]}
severity: failed
why: >-
  Either the program really calls it too early, or two MPI libraries are loaded and MPI_Init went to
  the other one, such as a serial stub or the MPI of another package.
fixes:
  - text: >-
      Call MPI_Init first, also before the constructors of global objects use MPI; in Python, import
      mpi4py.MPI before the module that needs it.
  - text: >-
      Check that only one MPI is linked, with no stub (libmpiseq, mpiuni), and rebuild all libraries
      with the same one.
    command: ldd ./program | grep -i mpi
    first: {log: ['libmpiseq|mpiuni|mumps']}
explains:
  - openmpi-init-failed
sources:
  - open-mpi/ompi ompi/errhandler/errhandler_predefined.c
examples:
  - text: '*** The MPI_Comm_rank() function was called before MPI_INIT was invoked.'
    expect: failed
  - text: MPI_Init was called
    expect: silent
