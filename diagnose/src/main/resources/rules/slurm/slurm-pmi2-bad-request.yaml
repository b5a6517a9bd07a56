title: Slurm's pmi2 plugin cannot read what the ranks send it
match:
  - 'mpi/pmi2: (value not properly|request not begin|full request is|no value for key)'
  - 'mpi/pmi2: (invalid (client request|pmi[12] command|PMI1 init)|unsupported PMI|inconsistent client)'
severity: failed
why: >-
  The MPI library speaks to Slurm with a PMI client of its own, which does not match the plugin that
  srun --mpi selected.
fixes:
  - text: With Intel MPI, load Slurm's own client (the path varies) and keep srun --mpi=pmi2.
    env: {I_MPI_PMI_LIBRARY: /usr/lib64/libpmi2.so}
    when: {not: {stack: [Open MPI, MVAPICH, Cray MPICH]}}
  - text: >-
      Start the ranks with the MPI's own mpirun inside the allocation, with I_MPI_PMI_LIBRARY
      unset.
  - text: >-
      With MPICH or MVAPICH, build against Slurm's libpmi2 (--with-pmi=pmi2); with Open MPI, use
      srun --mpi=pmix.
sources:
  - SchedMD/slurm src/plugins/mpi/pmi2/client.c
  - SchedMD/slurm doc/html/mpi_guide.shtml
examples:
  - text: 'slurmstepd: error: mpi/pmi2: no value for key ;cmd in req'
    expect: failed
    fix: I_MPI_PMI_LIBRARY
  - text: 'srun: debug:  mpi/pmi2: client_req_init'
    expect: silent
