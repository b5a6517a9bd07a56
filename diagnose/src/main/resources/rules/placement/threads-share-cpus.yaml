title: A rank's {threads|several} threads share {cpus|too few CPUs}
raised-by: OversubscriptionCheck
severity: degraded
why: >
  The rank is bound to fewer CPUs than it has threads, so they take turns and add no speed. The
  launcher can only hand out the CPUs that the scheduler gave the job.
fixes:
  - text: Ask the scheduler for one CPU per thread, in Slurm with --cpus-per-task={threads|N}.
  - text: Bind each rank to as many cores as it has threads, or use --bind-to none.
    command: mpirun --map-by slot:PE={threads|N} ...
    when: {not: {stack: [Intel MPI]}}
    first: {log: ['-bind-to']}
  - text: Size each rank's domain by its threads.
    env: {I_MPI_PIN_DOMAIN: omp}
    when: {not: {stack: [Open MPI]}}
examples:
  - {text: "export OMP_NUM_THREADS=8\n[n1:04242] MCW rank 0 bound to socket 0[core 0[hwt 0]]: [B/././.]", expect: degraded}
  - {text: "export OMP_NUM_THREADS=2\n[0] MPI startup(): 0   4242  n1  {0,1}", expect: silent}
  - {text: "OMP_NUM_THREADS=8 mpirun -n 4 --bind-to core ./app", expect: degraded, fix: "PE=8"}
  - {text: "OMP_NUM_THREADS=8 mpirun -n 4 --bind-to core --map-by slot:PE=8 ./app", expect: silent}
  - {text: "#SBATCH -c 1\nexport OMP_NUM_THREADS=16\nsrun ./app", expect: degraded, fix: "--cpus-per-task=16"}
  - {text: "#SBATCH -c 1\nexport OMP_NUM_THREADS=16\nsrun -n 2 -c $T ./app", expect: silent}
  - {text: "export OMP_NUM_THREADS=16\nsrun -n 2 ./app -c 1", expect: silent}
