title: The program passed MPI_{call|*} something that is not a communicator
match:
  - Invalid communicator, error stack
  - 'Invalid communicator(?<=[.)]:\s{1,2}Invalid\scommunicator)'
  - ': Null communicator'
  - 'Fatal error in \w+: Invalid communicator'
capture:
  - 'Fatal error in (?:P?MPI|internal)_(?<call>\w+)'
severity: failed
why: >-
  The handle was never set, is already freed, or belongs to another MPI. If this is one of the
  program's first MPI calls, two MPIs are nearly always mixed: code compiled with the mpi.h of
  Open MPI runs on a library of the MPICH family.
fixes:
  - text: >-
      Rebuild the program and every library that it uses (HDF5, ScaLAPACK and BLACS, mpi4py) with
      the same MPI's compiler wrappers and mpi.h. This should list only one libmpi.
    command: ldd ./PROGRAM | grep -i mpi
  - text: >-
      With MKL, link the BLACS that fits this MPI: mkl_blacs_intelmpi_lp64 serves the whole MPICH
      family.
    first: {log: ['blacs|scalapack']}
  - text: >-
      Check that the communicator is set and not freed, that Fortran code has "use mpi" and 4-byte
      integers, and that MPI_Comm_f2c converts handles that come from Fortran.
    first: {message: ['comm=(?:0x0|\(nil\))[,)]']}
cases:
  - when: {message: [Null communicator]}
    title: The program called MPI on MPI_COMM_NULL
    why: >-
      A rank that MPI_Comm_split, MPI_Comm_create or MPI_Cart_create leaves out gets
      MPI_COMM_NULL, and so does a freed handle. This rank went on to use it.
    fixes:
      - text: >-
          Skip the call on ranks whose communicator is MPI_COMM_NULL, and do not use one after
          MPI_Comm_free.
      - text: Start exactly as many ranks as the program's process grid holds.
      - text: >-
          Rebuild the program and every library that it uses (HDF5, ScaLAPACK and BLACS, mpi4py)
          with the same MPI's compiler wrappers and mpi.h. This should list only one libmpi.
        command: ldd ./PROGRAM | grep -i mpi
sources:
  - pmodels/mpich src/mpi/errhan/errnames.txt
examples:
  - text: |
      Abort(201931781) on node 0: Fatal error in internal_Barrier: Invalid communicator, error stack:
      internal_Barrier(94): MPI_Barrier(comm=0x0) failed
      internal_Barrier(43): Invalid communicator
    expect: failed
    fix: mpi.h
  - text: 'PMPI_Comm_size(66): Null communicator'
    expect: failed
    fix: MPI_COMM_NULL
  - text: '*** MPI_ERR_COMM: invalid communicator'
    expect: silent
