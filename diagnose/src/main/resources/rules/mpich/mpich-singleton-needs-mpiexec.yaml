title: The process found no launcher, and could not start one
match:
  - 'PMII_singinit: execv failed'
  - This singleton init program attempted to access
  - Failed to establish singleton init connection
severity: failed
why: >-
  MPI saw no process manager, so it runs as a job of one rank, and then needed mpiexec, which is
  not on PATH. If srun started it, every task is such a job: srun offered no PMI that this MPICH
  speaks.
fixes:
  - text: Under srun, ask for PMI-2.
    command: srun --mpi=pmi2 ./PROGRAM
    when: {not: {sign: [outside-slurm]}}
  - text: >-
      Start the program with the mpiexec of the MPI that it was built with, even for one rank, and
      put its folder on PATH.
explains: [mpich-pmi-failed, mpich-spawn-failed]
sources:
  - pmodels/mpich src/pmi/src/pmi_v1.c
  - https://github.com/pmodels/mpich/issues/6924
examples:
  - text: 'PMII_singinit: execv failed: No such file or directory'
    expect: failed
  - text: running as a singleton
    expect: silent
