title: The launcher speaks a PMI version that this MPI does not
match:
  - Runtime environment uses unsupported PMI version
  - PMI version mismatch
  - Unable to decide hostport from PMI_PORT
severity: failed
why: >-
  Ranks learn their number and their peers from the launcher, through PMI-1, PMI-2 or PMIx. This
  one offers a kind that the library was not built for. Open MPI's mpirun and srun --mpi=pmix
  offer only PMIx.
fixes:
  - text: >-
      Start the program with the mpiexec of the MPI that it was built with, not another MPI's
      mpirun. Check that these two paths belong to one installation.
    command: which mpiexec; ldd ./PROGRAM | grep libmpi
  - text: Under srun, ask for PMI-2.
    command: srun --mpi=pmi2 ./PROGRAM
    when: {not: {sign: [outside-slurm]}}
  - text: To stay with PMIx, use an MPICH configured with --with-pmi=pmix --with-pmix=DIR.
explains: [mpich-pmi-failed]
sources:
  - pmodels/mpich src/util/mpir_pmi.c
examples:
  - text: |
      MPIR_pmi_init(225)..............:
      check_MPIR_CVAR_PMI_VERSION(167):  Runtime environment uses unsupported PMI version PMIx. Aborting.
    expect: failed
    fix: '--mpi=pmi2'
  - text: 'PMI version: 2'
    expect: silent
