title: "{name} has no effect without {other}"
raised-by: ValueCheck
severity: harmless
why: >
  Open MPI reads a forced algorithm only under its dynamic rules, which are off by default. The job
  runs with the algorithm that Open MPI chooses itself.
sources:
  - open-mpi/ompi ompi/mca/coll/tuned/coll_tuned_module.c
examples:
  - text: mpirun --mca coll_tuned_alltoallv_algorithm 2 ./solver
    expect: harmless
    fix: coll_tuned_use_dynamic_rules=1
  - text: mpirun --mca coll_tuned_use_dynamic_rules 1 --mca coll_tuned_alltoallv_algorithm 2 ./solver
    expect: silent
