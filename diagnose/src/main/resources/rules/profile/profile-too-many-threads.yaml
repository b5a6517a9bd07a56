title: "Having more threads than cores costs about {cost}"
raised-by: ProfileVerdict
severity: degraded
why: >
  The threads take turns, and MPI and OpenMP both wait by spinning. Libraries such as OpenBLAS start
  a thread for every core, in every rank.
fixes:
  - text: Start only as many threads as there are cores for a rank.
    env: {OMP_NUM_THREADS: "{fitting}"}
