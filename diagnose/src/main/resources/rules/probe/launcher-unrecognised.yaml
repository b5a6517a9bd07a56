title: The launcher is broken, or belongs to no MPI that weft knows
raised-by: RunProblemCheck
severity: undecided
why: >
  weft tells MPIs apart by their launcher's answer to --version, and knows Open MPI, Intel MPI,
  MPICH, MVAPICH and Cray MPICH. Only the host was checked.
fixes:
  - text: See whether it runs at all. If it is a wrapper, give the real launcher with --mpi.
    command: "{detail} --version"
