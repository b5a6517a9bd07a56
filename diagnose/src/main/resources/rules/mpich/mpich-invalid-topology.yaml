title: The process grid does not fit the number of ranks
match:
  - is smaller than the size of the Cartesian
  - is larger than communicator size
  - Cannot partition nodes as requested
  - Invalid topology, error stack
  - Invalid dimension argument
  - Cartesian coordinate for the
severity: failed
why: >-
  The program asked for a Cartesian grid that the job's ranks cannot fill, or used a communicator
  that has no such grid.
fixes:
  - text: >-
      Start as many ranks as the product of the grid's dimensions (mpiexec -n), or change the
      decomposition in the input to match.
  - text: >-
      Start the program with the mpiexec of the MPI that it was built with, not another MPI's
      mpirun. Check that these two paths belong to one installation.
    command: which mpiexec; ldd ./PROGRAM | grep libmpi
    first: {message: ['communicator \(1\)']}
explains: [mpich-invalid-argument]
sources:
  - pmodels/mpich src/mpi/errhan/errnames.txt
examples:
  - text: |
      MPIR_Cart_create(58): Size of the communicator (4) is smaller than the size of the Cartesian topology (8)
    expect: failed
  - text: 'Cartesian grid: 2 x 4'
    expect: silent
