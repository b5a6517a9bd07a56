title: The Java program did not catch {exception|an exception}
role: application
# An exception in another thread does not end the JVM.
match:
  - 'Exception in thread "main" (?:\w+\.){0,12}(?<exception>[^\s:]+)'
  - 'weft: rank \d+ of \d+ failed: (?:\w+\.){0,12}(?<exception>[^\s:]+)'
severity: failed
why: >-
  The exception ended its rank, and the other ranks were then ended too. The stack trace below it in
  the job's output shows where it was thrown.
fixes-from: application-failed
fixes:
  - text: Fix the problem that the exception names. Start at the first line of its stack trace that is in your own code.
cases:
  - when: {message: ['\bMpiException\b']}
    why: >-
      An MPI call threw the exception, and its text says what was wrong with the call. The other ranks
      were then ended too.
  - when: {message: ['OutOfMemoryError: Java heap space']}
    why: The rank's Java heap is full. Each rank has a heap of its own, which may be far smaller than the node's memory.
    fixes:
      - text: Give each rank a larger heap with -Xmx, or spread the data over more ranks and nodes.
explains:
  - java-rank-exited
sources:
  - OpenJDK 25, the documentation of ThreadGroup.uncaughtException
  - weft's own library
examples:
  - text: |
      Exception in thread "main" java.io.FileNotFoundException: mesh.dat (No such file or directory)
      	at Solver.main(Solver.java:12)
      weft: rank 1 of 2 exited without calling Mpi.finish
      weft: rank 1 of 2 (pid 81) exited with status 1
    expect: failed
    fix: input file
  - text: |
      using the default layout
      Exception in thread "main" mpi.MPIException: send: destination=4 is not a rank from 0 to 3
      	at Solver.main(Solver.java:12)
      weft: rank 1 of 4 (pid 81) exited with status 1
    expect: failed
    fix: stack trace
  - text: 'weft: rank 0 of 2 failed: java.lang.OutOfMemoryError: Java heap space'
    expect: failed
    fix: -Xmx
  - {text: 'Exception in thread "logger" java.lang.IllegalStateException: closed', expect: silent}
