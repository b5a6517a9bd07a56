title: A rank exited without calling MPI_Finalize
stack: Open MPI
role: ending
match:
  - exiting improperly
  - exiting without calling "finalize"
  - 'improperly\. There are three reasons this could occur'
  - this process called "init", but exited without calling
help:
  - help-orterun.txt / orterun:proc-exit-no-sync
  - help-prun.txt / prun:proc-exit-no-sync
capture:
  - 'process rank (?<rank>\d+)'
severity: failed
why: >-
  Rank {rank|0 or another} left through exit, STOP or return while MPI was running, and mpirun ended
  the others. Either the program met an error and quit, or it finished and simply lacks the call.
fixes:
  - text: Look above, and in the program's own log, for the error that made it stop.
  - text: >-
      Call MPI_Finalize on every rank before it exits, and MPI_Abort on errors. If the rank stopped
      for an error, that stands above or in the program's own log.
    first: {}
  - text: >-
      If the results are complete and the program cannot be changed, accept such exits: --mca
      orte_allowed_exit_without_sync 1 (in Open MPI 5, --prtemca prte_allowed_exit_without_sync 1).
sources:
  - open-mpi/ompi orte/tools/orterun/help-orterun.txt
  - openpmix/prrte src/docs/show-help-files/help-prun.txt
examples:
  - text: |
      mpirun has exited due to process rank 1 with PID 0 on
      node node1 exiting improperly.
    expect: failed
  - text: all ranks exited properly
    expect: silent
