title: Slurm cannot load the MPI plugin that was asked for
match:
  - specified plugin name for mpi/
  - cannot find mpi plugin for
  - Cannot create (mpi )?context for mpi/
  - 'error: Invalid MPI type'
  - can not load PMIx library
  - incorrect PMIx library version loaded
  - error:.{0,40}Invalid MPI plugin name
severity: failed
why: >-
  srun --mpi, or MpiDefault in slurm.conf, names a plugin that this Slurm was not built with, or
  whose PMIx library is missing on the node. No rank started.
fixes:
  - text: >-
      Pick a plugin that this lists: --mpi=pmix for Open MPI, --mpi=pmi2 for MPICH and Intel MPI.
    command: srun --mpi=list
  - text: Start the ranks with mpirun inside the allocation, which needs no plugin.
  - text: >-
      For pmix, have an admin install PMIx on every node (with libpmix-dev or pmix-devel, which hold
      libpmix.so) and build Slurm --with-pmix.
sources:
  - SchedMD/slurm src/interfaces/mpi.c
  - SchedMD/slurm src/plugins/mpi/pmix/mpi_pmix.c
examples:
  - text: |
      srun: error: cannot find mpi plugin for mpi/pmix_v3
      srun: error: Invalid MPI type 'pmix_v3', --mpi=list for acceptable types
    expect: failed
  - text: 'specific pmix plugin versions available: pmix_v4'
    expect: silent
