title: srun got two requests that contradict each other
match:
  - fatal:.{0,120}(are|is) mutually exclusive
  - set by two different environment variables
when: {near: ['srun|sbatch|salloc|SLURM_']}
severity: failed
why: >-
  srun reads SLURM_* variables as well as its options. A job that is submitted from inside another
  job inherits that job's variables, which then clash with its own.
fixes:
  - text: >-
      Unset the variables that the message names before srun or mpirun, or submit from a login
      shell.
    command: unset SLURM_MEM_PER_CPU SLURM_MEM_PER_GPU SLURM_MEM_PER_NODE SLURM_CPUS_PER_TASK SLURM_TRES_PER_TASK
  - text: Give only one of the options, and submit with sbatch --export=NONE to inherit nothing.
    first: {message: ['--\w']}
sources:
  - SchedMD/slurm src/common/slurm_opt.c
examples:
  - text: 'srun: fatal: SLURM_MEM_PER_CPU, SLURM_MEM_PER_GPU, and SLURM_MEM_PER_NODE are mutually exclusive.'
    expect: failed
  - text: 'fatal: --fast and --exact are mutually exclusive'
    expect: silent
