title: Each rank runs as a job of its own
stack: Open MPI
versions: '>=5'
match:
  - No PMIx server was reachable, but a PMI1/2 was detected
  - singletons will be started
help:
  - help-mpi-runtime.txt / no-pmix-but
severity: failed
why: >-
  Open MPI 5 speaks only PMIx, and the launcher offered PMI-1 or PMI-2. Every process believes that
  it is rank 0 of 1, so they repeat the same work and may overwrite each other's files.
fixes:
  - text: Use srun --mpi=pmix. If this does not list it, Slurm must be built with PMIx.
    env: {SLURM_MPI_TYPE: pmix}
    command: srun --mpi=list
    when: {not: {sign: [outside-slurm]}}
  - text: >-
      Start it with the mpirun of the same Open MPI that it was built with, not with that of MPICH
      or Intel MPI. Under Slurm, use it instead of srun, inside the allocation.
sources:
  - open-mpi/ompi ompi/runtime/ompi_rte.c
examples:
  - text: |
      No PMIx server was reachable, but a PMI1/2 was detected.
      2 singletons will be started.
    expect: failed
  - text: srun --mpi=pmix ./app
    expect: silent
