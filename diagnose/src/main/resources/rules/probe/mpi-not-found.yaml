title: No MPI is installed, or none is on the PATH
raised-by: RunProblemCheck
severity: harmless
why: >
  The host was checked all the same. Java programs run on weft's built-in engine, which serves one
  machine; other programs, and jobs between hosts, need an MPI.
fixes:
  - text: On a cluster, look for an MPI's module, and load it.
    command: module avail mpi
  - text: Name the launcher of one that is installed.
    command: weft doctor --mpi /path/to/bin/mpirun
