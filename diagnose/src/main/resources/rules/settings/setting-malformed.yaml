title: "{name}: {fault}"
raised-by: ValueCheck
severity: degraded
why: >
  The library cannot use {name}={value} as it was meant. It then stops at start-up, or goes on
  without the transport that was asked for.
explains: [failure-predicted]
sources:
  - open-mpi/ompi opal/mca/base/mca_base_component_find.c
  - openucx/ucx src/ucp/core/ucp_context.c
  - ofiwg/libfabric src/fabric.c
examples:
  - text: mpirun --mca btl ^openib,^uct ./solver
    expect: degraded
    fix: OMPI_MCA_btl=^openib,uct
  - text: mpirun --mca btl ucx ./solver
    expect: degraded
    fix: OMPI_MCA_pml=ucx
  - text: export FI_PROVIDER=verb
    expect: degraded
    fix: FI_PROVIDER=verbs
  - text: export UCX_NET_DEVICES=mlx5_0:1 UCX_TLS=rc_x,sm,cuda_copy FI_PROVIDER="verbs;ofi_rxm"
    expect: silent
