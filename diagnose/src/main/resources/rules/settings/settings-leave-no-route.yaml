title: The settings leave the ranks no way to reach each other
raised-by: ValueCheck
severity: degraded
why: "By weft's model of this MPI's choices, {reason}."
fixes:
  - text: Find settings that work.
    command: weft doctor --hosts HOST1,HOST2 --fix
explains: [failure-predicted]
sources:
  - open-mpi/ompi ompi/mca/bml/r2/bml_r2.c
  - openucx/ucx src/ucp/wireup/select.c
examples:
  - text: |
      #SBATCH --nodes=2
      export I_MPI_FABRICS=shm
    expect: degraded
  - text: mpirun -H node1,node2 --mca pml ob1 --mca btl vader,self ./solver
    expect: degraded
  - text: mpirun -np 4 --mca pml ob1 --mca btl vader,self ./solver
    expect: silent
