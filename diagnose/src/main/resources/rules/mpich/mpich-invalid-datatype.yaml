title: The program passed MPI_{call|*} an unusable datatype or operation
match:
  - Invalid datatype, error stack
  - '\.: Invalid datatype'
  - '\): Invalid datatype'
  - is a null datatype
  - Datatype has not been committed
  - Invalid MPI_Op
  - operation not defined for this datatype
  - 'Fatal error in \w+: Invalid datatype'
capture:
  - 'Fatal error in (?:P?MPI|internal)_(?<call>\w+)'
severity: failed
why: >-
  The datatype is null, freed or uncommitted, the reduction is not defined for it, or the handle
  comes from another MPI's header. Fortran and C++ types are null in an MPI that was built without
  that language.
fixes:
  - text: >-
      Check the datatype argument: call MPI_Type_commit on a derived type, do not use it after
      MPI_Type_free, and use the types of the calling language (MPI_INT in C, MPI_INTEGER in
      Fortran).
  - text: >-
      Rebuild the program and every library that it uses (HDF5, ScaLAPACK and BLACS, mpi4py) with
      the same MPI's compiler wrappers and mpi.h. This should list only one libmpi.
    command: ldd ./PROGRAM | grep -i mpi
  - text: >-
      If the type is a predefined one, use an MPI built with Fortran and C++ support, or a newer
      one.
sources:
  - pmodels/mpich src/mpi/errhan/errnames.txt
examples:
  - text: |
      Fatal error in PMPI_Bcast: Invalid datatype, error stack:
      PMPI_Bcast(412): Datatype has not been committed
    expect: failed
  - text: '*** MPI_ERR_TYPE: invalid datatype'
    expect: silent
