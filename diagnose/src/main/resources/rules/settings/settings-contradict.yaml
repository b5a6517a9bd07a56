title: "{one} and {other} contradict each other"
raised-by: ValueCheck
severity: degraded
why: "{effect} The job is likely to stop at start-up."
explains: [failure-predicted]
sources:
  - open-mpi/ompi opal/mca/btl/tcp/btl_tcp_component.c
  - open-mpi/ompi opal/mca/common/ucx/common_ucx.c
examples:
  - text: mpirun --mca btl_tcp_if_include eno1 --mca btl_tcp_if_exclude docker0 ./solver
    expect: degraded
  - text: export I_MPI_OFI_PROVIDER=psm3 FI_PROVIDER=tcp
    expect: degraded
  - text: |
      module load openmpi/4.1.6
      mpirun --mca pml ucx -x UCX_TLS=tcp,sm,self ./solver
    expect: degraded
    fix: pml_ucx_tls=any
  - text: |
      $ mpirun --mca btl_tcp_if_include eno1 ./solver
      $ mpirun --mca btl_tcp_if_exclude docker0,lo ./solver
    expect: silent
