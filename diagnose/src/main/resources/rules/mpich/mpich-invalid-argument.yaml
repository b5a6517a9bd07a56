title: The program passed MPI_{call|*} an invalid argument
match:
  - Invalid argument, error stack
  - Null pointer in parameter
  - must be non-negative but is
  - Invalid MPI_Info, error stack
  - Invalid keyval, error stack
  - Invalid MPI_Win, error stack
capture:
  - 'Fatal error in (?:P?MPI|internal)_(?<call>\w+)'
severity: failed
why: >-
  MPI checked the arguments of the call and refused one; the last line of the stack says which.
  The fault lies in the calling code or in the input that it computed the value from.
fixes:
  - text: >-
      Correct the argument that the stack names. A status must not be NULL (pass
      MPI_STATUS_IGNORE), and a negative size is often a 32-bit overflow.
  - text: >-
      Rebuild the program and every library that it uses (HDF5, ScaLAPACK and BLACS, mpi4py) with
      the same MPI's compiler wrappers and mpi.h. This should list only one libmpi.
    command: ldd ./PROGRAM | grep -i mpi
sources:
  - pmodels/mpich src/mpi/errhan/errnames.txt
examples:
  - text: |
      Fatal error in MPI_Recv: Invalid argument, error stack:
      MPI_Recv(123): Null pointer in parameter status
    expect: failed
  - text: 'open: Invalid argument'
    expect: silent
