title: Each node runs {total|very many} threads
raised-by: OversubscriptionCheck
severity: degraded
why: >
  The job has {ranks|many} ranks of {threads|many} threads each, which is more per node than nearly any
  node has cores. They take turns, and MPI and OpenMP both wait by spinning.
fixes:
  - text: Spread the ranks, in Slurm with --nodes, --ntasks-per-node and --cpus-per-task.
  - text: Lower OMP_NUM_THREADS until ranks times threads fits a node's cores.
examples:
  - {text: "export OMP_NUM_THREADS=64\nmpirun -n 64 ./app", nodes: 1, expect: degraded}
  - {text: "export OMP_NUM_THREADS=64\nmpirun -n 64 ./app", nodes: 64, expect: silent}
