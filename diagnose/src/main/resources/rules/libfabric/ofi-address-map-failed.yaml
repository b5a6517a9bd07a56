title: The ranks could not reach each other's network addresses
role: symptom
match:
  - OFI get address vector map failed
  - OFI call avmap failed
  - '!= FI_ADDR_NOTAVAIL'
severity: failed
why: >-
  In MPI_Init each rank enters its peers' addresses, and the provider refused one. With Intel
  MPI's mlx provider, UCX has no transport to that peer: older adapters lack dc, and without a
  verbs driver there is none at all. Otherwise the hosts chose different providers or networks.
fixes:
  - text: With Intel MPI on InfiniBand, if ucx_info -d lists rc and ud but no dc, name those.
    env: {FI_PROVIDER: mlx, UCX_TLS: 'rc,ud'}
    when: {all: [{not: {stack: [MPICH, MVAPICH, Cray MPICH, Open MPI]}}, {not: {sign: [ucx-lacks-rdma]}}]}
  - text: 'Name one provider for all hosts: verbs on InfiniBand or RoCE.'
    env: {FI_PROVIDER: verbs}
  - text: Use Ethernet, and name the interface in FI_TCP_IFACE.
    env: {FI_PROVIDER: tcp}
explains: [ofi-init-failed, mpich-assertion-failed]
sources:
  - pmodels/mpich src/mpid/ch4/netmod/ofi/errnames.txt
  - https://github.com/openucx/ucx/issues/4742
examples:
  - text: |
      MPIDI_OFI_mpi_init_hook(1806)....:
      insert_addr_table_roots_only(494): OFI get address vector map failed
    expect: failed
    fix: FI_PROVIDER
  - text: 'address vector: FI_AV_TABLE'
    expect: silent
