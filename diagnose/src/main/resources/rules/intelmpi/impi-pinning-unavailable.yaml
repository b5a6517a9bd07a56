title: Intel MPI could not pin the ranks as asked
stack: Intel MPI
match:
  - IPL WARN>
  - Incorrect Gather result in I_MPI_Pinning_printing
  - Not enough pin domains specified
  - Error parsing I_MPI_PIN_DOMAIN
severity: undecided
why: >-
  The pinning settings do not fit the CPUs that the job may use, or the topology could not be
  read. The results are not affected, but ranks may share cores or wander.
fixes:
  - text: Print where each rank runs, and look for CPUs that are named twice.
    env: {I_MPI_DEBUG: '4'}
  - text: >-
      Under srun, let Slurm bind (--cpu-bind=cores) and drop I_MPI_PIN_DOMAIN and
      I_MPI_PIN_PROCESSOR_LIST.
    env: {I_MPI_PIN: '0'}
    when: {not: {sign: [outside-slurm]}}
sources:
  - Intel MPI 2021.17, the texts in libmpi.so and mpiexec.hydra
examples:
  - text: IPL WARN> Not all cpus are available, switch to I_MPI_PIN_ORDER=compact.
    expect: undecided
  - text: '[0] MPI startup(): Rank Pid Node name Pin cpu'
    expect: silent
