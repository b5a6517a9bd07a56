title: The program passed MPI an invalid argument
stack: Open MPI
match:
  - 'MPI_ERR_(ARG|BUFFER|REQUEST|GROUP|TOPOLOGY|DIMS|INFO\w{0,6}|KEYVAL|DISP|SIZE|RMA_\w{3,8}): (invalid|error)'
capture:
  - 'An error occurred in (?<call>MPI_\w+)'
severity: failed
why: >-
  {call|A call} rejected an argument; the MPI_ERR_ name says which kind. This is an error in the
  program or its input, not in the network.
fixes:
  - text: >-
      Check the arguments of that call: null or aliased buffers (use MPI_IN_PLACE), unset requests,
      negative sizes, and displacements that overflow 32 bits.
  - text: For a Cartesian grid, start as many ranks as the product of its dimensions.
    first: {message: ['Cart_|Dims_']}
  - text: >-
      Rebuild the program and its libraries with the wrappers of one MPI: a handle from the mpi.h or
      mpif.h of another MPI means nothing here.
    command: which mpicc mpirun; ldd ./program | grep mpi
sources:
  - open-mpi/ompi ompi/errhandler/errcode.c
examples:
  - text: |
      [node1:42] *** An error occurred in MPI_Cart_create
      [node1:42] *** MPI_ERR_ARG: invalid argument of some other kind
    expect: failed
  - text: if (error == MPI_ERR_ARG) retry();
    expect: silent
