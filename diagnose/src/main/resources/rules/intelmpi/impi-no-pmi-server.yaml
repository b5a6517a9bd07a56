title: The processes found no launcher, so each is a job of one rank
stack: Intel MPI
match:
  - PMI server not found
severity: failed
why: >-
  Under srun, Intel MPI needs Slurm's PMI library to join the tasks into one job. Without it each
  task is rank 0 of 1 and does all the work alone, often into the same files.
fixes:
  - text: Load Slurm's PMI-2 library (the path varies) and pass --mpi=pmi2.
    env: {I_MPI_PMI_LIBRARY: /usr/lib64/libpmi2.so}
    command: srun --mpi=pmi2 ./PROGRAM
    when: {not: {sign: [outside-slurm]}}
  - text: Launch with Intel MPI's own mpirun, which reads the allocation by itself.
cases:
  - when: {not: {any: [{sign: [slurm, died]}, {near: ['PMI server not found[\s\S]{1,400}PMI server not found']}]}}
    severity: undecided
    title: The process found no launcher, and runs as a job of one rank
    why: >-
      That is harmless if you started one process by hand. If srun or another MPI's mpirun started
      several, each is rank 0 of 1 and does all the work alone.
sources:
  - Intel MPI 2021.17, the texts in libmpi.so and mpiexec.hydra
examples:
  - text: |
      $ srun -n 2 ./a.out
      MPI startup(): PMI server not found.
      MPI startup(): PMI server not found.
    expect: failed
    fix: I_MPI_PMI_LIBRARY
  - text: 'MPI startup(): PMI server not found.'
    expect: undecided
  - text: '[0] MPI startup(): library kind: release'
    expect: silent
