title: A Java rank exited inside Mpi.run
role: ending
match:
  - 'weft: rank (?<rank>\d+) of \d+ exited inside Mpi\.run'
severity: failed
why: >-
  Rank {rank|0 or another} called System.exit while MPI was running, so the other ranks waited in
  vain or were ended. MPICH's launcher may still exit with status 0.
fixes:
  - text: Return from the body of Mpi.run on every rank. To give up on an error, call abort.
sources:
  - weft's own library
examples:
  - text: 'weft: rank 1 of 2 exited inside Mpi.run'
    expect: failed
  - text: 'rank 1 of 2 is inside Mpi.run'
    expect: silent
