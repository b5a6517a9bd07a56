title: The program was not checked
raised-by: CheckVerdict
severity: undecided
why: >
  No rank recorded its MPI calls. The program is linked to MPI statically, never got through
  MPI_Init, or runs where weft's library cannot be preloaded: setuid, in a container, or behind a
  script that clears the environment.
fixes:
  - text: See whether it loads MPI as a shared library. If not, link it that way.
    command: ldd PROGRAM | grep -i mpi
