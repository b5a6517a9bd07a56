title: A Java rank exited while the others still needed it
role: ending
match:
  - 'weft: rank (?<rank>\d+) of \d+ exited inside Mpi\.run'
  - 'weft: rank (?<rank>\d+) of \d+ (?:\(pid \d+\) )?exited without calling Mpi\.'
  - 'weft: rank (?<rank>\d+) of \d+ (?:\(pid \d+\) )?exited before Mpi\.run'
severity: failed
why: >-
  The JVM of rank {rank|0 or another} ended, for example by System.exit, before that rank had both
  started and finished MPI. The other ranks waited in vain or were ended. MPICH's launcher may still
  exit with status 0.
fixes:
  - text: >-
      Return from the body of Mpi.run on every rank, or call Mpi.finish after Mpi.init (in the package
      mpi, MPI.Finalize). To give up on an error, call abort.
sources:
  - weft's own library
examples:
  - {text: 'weft: rank 1 of 2 exited inside Mpi.run', expect: failed}
  - {text: 'weft: rank 1 of 2 exited without calling Mpi.finish', expect: failed}
  - {text: 'weft: rank 1 of 2 (pid 81) exited before Mpi.run had ended', expect: failed}
  - {text: 'weft: rank 1 of 2 (pid 81) exited without calling Mpi.run, as others did', expect: failed}
  - {text: 'rank 1 of 2 is inside Mpi.run', expect: silent}
