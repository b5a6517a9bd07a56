title: The program addressed a rank that does not exist
match:
  - Invalid rank has value
  - Invalid rank, error stack
  - Invalid rank in rank array
  - 'Invalid root \(value given'
  - Invalid root, error stack
  - 'Fatal error in \w+: Invalid rank'
  - 'Fatal error in \w+: Invalid root'
severity: failed
why: >-
  A source, destination or root must be smaller than the size of the communicator. Either the job
  has fewer ranks than the program or its input assumes, or the program computed a wrong
  neighbour. The network is not at fault.
fixes:
  - text: Start as many ranks as the program or its decomposition expects (mpiexec -n).
  - text: >-
      Check how the program computes that rank against MPI_Comm_size. At a boundary, use
      MPI_PROC_NULL.
cases:
  - when: {message: ['and less than 1\b']}
    title: The program needs several ranks, but its world has only one
    why: >-
      The communicator holds one process, so no other rank exists. The program was started without
      a launcher, with -n 1, or by the launcher of another MPI, which makes every process rank 0
      of its own job.
    fixes:
      - text: 'Start at least 2 ranks: mpiexec -n 2 ./PROGRAM.'
      - text: >-
          Start the program with the mpiexec of the MPI that it was built with, not another MPI's
          mpirun. Check that these two paths belong to one installation.
        command: which mpiexec; ldd ./PROGRAM | grep libmpi
      - text: Under srun, name the process manager interface.
        command: srun --mpi=pmi2 ./PROGRAM
sources:
  - pmodels/mpich src/mpi/errhan/errnames.txt
examples:
  - text: 'internal_Send(78).: Invalid rank has value 5 but must be nonnegative and less than 2'
    expect: failed
  - text: 'MPI_Send(99): Invalid rank has value 1 but must be nonnegative and less than 1'
    expect: failed
    fix: built with
  - text: matrix has invalid rank 3
    expect: silent
