title: "Binding a rank's {threads} threads to too few cores costs about {cost}"
raised-by: ProfileVerdict
severity: degraded
why: >
  The threads take turns and add no speed, while {idle} of the host stood idle.
fixes:
  - text: Give each rank as many cores as it has threads. With srun, that is --cpus-per-task={threads}.
    when: {stack: [Open MPI]}
    command: mpirun --map-by slot:PE={threads} ...
  - text: Give each rank as many cores as it has threads. With srun, that is --cpus-per-task={threads}.
    when: {stack: [Intel MPI]}
    env: {I_MPI_PIN_DOMAIN: "{threads}"}
  - text: Give each rank as many cores as it has threads. With srun, that is --cpus-per-task={threads}.
    when: {not: {stack: [Open MPI, Intel MPI]}}
    command: mpiexec -bind-to core:{threads} ...
