title: "Ranks that are bound to the same cores cost about {cost}"
raised-by: ProfileVerdict
severity: degraded
why: >
  They take turns, and MPI waits by spinning, so a message can cost a whole time slice. Meanwhile
  {idle} of the host stood idle.
fixes:
  - text: Bind each rank to a core of its own, and not with taskset. With srun, that is --cpu-bind=cores.
    when: {stack: [Open MPI]}
    command: mpirun --map-by core --bind-to core ...
  - text: Bind each rank to a core of its own, and not with taskset. With srun, that is --cpu-bind=cores.
    when: {stack: [Intel MPI]}
    env: {I_MPI_PIN: "1", I_MPI_PIN_DOMAIN: core}
  - text: Bind each rank to a core of its own, and not with taskset. With srun, that is --cpu-bind=cores.
    when: {not: {stack: [Open MPI, Intel MPI]}}
    command: mpiexec -bind-to core ...
