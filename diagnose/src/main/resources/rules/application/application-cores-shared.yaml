title: The application says that its ranks or threads share cores
match:
  - 'are (?:likely )?oversubscribing'
  - 'oversubscribing the (?:available|recommended)'
  - 'share the same (?:physical )?(?:core|cpu)'
  - 'cores? (?:is|are) oversubscribed'
  - 'Cannot form a team with \d+ threads'
lines: 1
severity: degraded
why: >-
  It found fewer CPUs than it has threads, so they take turns. Open MPI binds each rank to one core
  where a job has one or two ranks, and Slurm gives each task one CPU unless it is asked for more.
fixes:
  - text: >-
      Give each rank as many cores as it has threads: mpirun --map-by slot:PE=N (or --bind-to socket, or
      --bind-to none), or --cpus-per-task=N for sbatch and srun.
  - text: Lower OMP_NUM_THREADS, or start fewer ranks on each node.
sources:
  - kokkos/kokkos core/src/OpenMP/Kokkos_OpenMP_Instance.cpp
examples:
  - {text: "WARNING: You are likely oversubscribing your CPU cores.", expect: degraded}
  - {text: "mpirun --oversubscribe -n 4 ./app", expect: silent}
