title: Several ranks are bound to one CPU
raised-by: OversubscriptionCheck
severity: degraded
why: >
  Ranks that share a CPU take turns, and MPI waits by spinning, so each message can cost a whole time
  slice. Usually the scheduler gave the job fewer CPUs than it has ranks.
fixes:
  - text: Ask the scheduler for one task per rank, in Slurm with --ntasks or --ntasks-per-node.
  - text: Turn binding off, with --bind-to none or I_MPI_PIN=0.
examples:
  - {text: "[0] MPI startup(): 0   4242  n1  {3}\n[0] MPI startup(): 1   4243  n1  {3}", expect: degraded}
  - {text: "[0] MPI startup(): 0   4242  n1  {3}\n[0] MPI startup(): 1   4243  n2  {3}", expect: silent}
