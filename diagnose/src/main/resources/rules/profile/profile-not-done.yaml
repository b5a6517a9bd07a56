title: The program's MPI calls were not profiled
raised-by: ProfileAgents
severity: undecided
why: >
  No rank recorded its MPI calls, so the profile has only what can be seen from outside: networks,
  memory and cores. The program is linked to MPI statically, never got through MPI_Init, or runs
  where weft's library cannot be preloaded: setuid, in a container, or behind a script that clears
  the environment.
fixes:
  - text: See whether it loads MPI as a shared library. If not, link it that way.
    command: ldd PROGRAM | grep -i mpi
