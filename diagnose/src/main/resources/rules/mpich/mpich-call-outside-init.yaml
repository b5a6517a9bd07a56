title: The program called MPI before MPI_Init or after MPI_Finalize
match:
  - 'Attempting to use an MPI routine (?:\(\w+\) )?(?:before|after)'
  - MPI not initialized. Call MPI_Init
  - MPI has already called MPI_Finalize
severity: failed
why: >-
  Either MPI_Init has not run yet, or a destructor, exit handler or error path used MPI after
  MPI_Finalize. If the program does call MPI_Init first, two MPI libraries are loaded and it
  initialised the other one.
fixes:
  - text: >-
      Call MPI_Init before any other MPI call or parallel library, and free all MPI objects before
      MPI_Finalize. MPI_Initialized and MPI_Finalized tell the state. In Python, import mpi4py.MPI
      first.
  - text: >-
      Rebuild the program and every library that it uses (HDF5, ScaLAPACK and BLACS, mpi4py) with
      the same MPI's compiler wrappers and mpi.h. This should list only one libmpi.
    command: ldd ./PROGRAM | grep -i mpi
cases:
  - when: {message: [routine after finalizing, already called MPI_Finalize]}
    title: The program called MPI after MPI_Finalize
    why: >-
      Something used MPI after it was shut down: usually the destructor of a global or still-live
      object, an exit handler, or a second MPI_Finalize. The work before that may be complete, but
      the exit status is bad.
    fixes:
      - text: >-
          Destroy objects that use MPI before MPI_Finalize (in C++, give them an inner scope), or
          guard their clean-up with MPI_Finalized.
      - text: Call MPI_Finalize once, last, and only from the code that called MPI_Init.
sources:
  - pmodels/mpich src/mpi/errhan/errutil.c
examples:
  - text: |
      Attempting to use an MPI routine (internal_Comm_rank) before initializing or after finalizing MPICH
    expect: failed
    fix: MPI_Init
  - text: Attempting to use an MPI routine after finalizing MPICH
    expect: failed
    fix: MPI_Finalized
  - text: initializing MPICH
    expect: silent
