title: The application called MPI_Abort
role: ending
match:
  - 'is aborting with error code'
  - 'aborting MPI_COMM_WORLD \(comm='
  - MPI_ABORT was invoked
  - application called MPI_Abort
  - invoking MPI_ABORT causes
  - 'weft: rank \d+ of \d+ aborted the job'
help:
  - help-mpi-api.txt / mpi-abort
severity: failed
why: >
  The program itself chose to end the job; MPI is not at fault. It normally prints its reason just
  before, or into a log file of the rank that aborted.
fixes-from: application-failed
fixes:
  - text: Look for the application's own error above this notice, in stdout, and in its log files.
  - text: Label each line with its rank (--tag-output, -prepend-rank or srun -l) to find the message.
explains: [killed-by-sigkill, rank-exited-nonzero, rank-aborted]
sources:
  - open-mpi/ompi ompi/mpi/help-mpi-api.txt
  - pmodels/mpich src/mpi/init/init_impl.c
examples:
  - text: "7:MPT ERROR: Rank 7(g:7) is aborting with error code 1."
    expect: failed
  - {text: "MPI_ABORT was invoked on rank 3 in communicator MPI_COMM_WORLD", expect: failed}
  - {text: "Abort(2) on node 1 (rank 1 in comm 0): application called MPI_Abort(MPI_COMM_WORLD, 2) - process 1", expect: failed}
  - {text: "weft: rank 1 of 2 aborted the job with status 5", expect: failed}
  - {text: "call MPI_Abort(comm, 1, ierr)", expect: silent}
