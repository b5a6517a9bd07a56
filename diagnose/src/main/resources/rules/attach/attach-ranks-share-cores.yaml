title: '{ranks-are|Ranks are} sharing cores'
raised-by: BlockingCauses
severity: degraded
why: >
  These ranks are bound to fewer CPUs than there are ranks, so they take turns. A rank that waits in
  MPI polls, and so keeps the core from the rank that it waits for.
fixes:
  - text: >-
      Start no more ranks on a host than it has cores for the job, and check the binding: mpirun's
      --bind-to, srun's --cpu-bind, or a taskset around the launcher.
