title: srun was told to bind tasks to CPUs that the step does not have
match:
  - CPU binding outside of job step allocation
  - Unable to satisfy cpu bind request
severity: failed
why: >-
  The CPU mask lies outside the step's CPUs. It usually comes from SLURM_CPU_BIND variables,
  inherited when a job is submitted or srun is run from inside another step. An explicit map or mask
  fits only whole nodes.
fixes:
  - text: Clear the inherited binding before srun or mpirun, or submit from a login shell.
    command: unset SLURM_CPU_BIND SLURM_CPU_BIND_LIST SLURM_CPU_BIND_TYPE SLURM_CPU_BIND_VERBOSE
  - text: Override it with srun --cpu-bind=none, or --cpu-bind=cores.
  - text: For map_cpu or mask_cpu, ask for whole nodes with --exclusive.
sources:
  - SchedMD/slurm src/plugins/task/affinity/dist_tasks.c
examples:
  - text: 'srun: error: CPU binding outside of job step allocation, allocated CPUs are: 0x0F.'
    expect: failed
  - text: 'cpu-bind=MASK - node1, task  0  0 [412]: mask 0x1 set'
    expect: silent
