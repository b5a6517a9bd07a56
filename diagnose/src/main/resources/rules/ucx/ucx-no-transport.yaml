title: UCX has no transport that reaches the other rank
match:
  - no active messages transport to
  - no auxiliary transport to
  - no remote registered memory access transport to
  - no remote allocated memory access transport to
severity: failed
why: >-
  UCX tried each transport that it lists here, and none reaches the peer. Where only self, posix,
  sysv, cma and knem are listed, no network transport was enabled: one node works and two do not.
fixes:
  - text: >-
      List what UCX finds on each node. With no rc or ud, install rdma-core and a UCX built with
      verbs (libuct_ib.so); in a container, pass in /dev/infiniband.
    command: ucx_info -d | grep -E 'Transport:|Device:'
  - text: >-
      Undo any UCX_TLS or UCX_NET_DEVICES that a module or ucx.conf sets. Without RDMA, ask for TCP
      with UCX_TLS=tcp.
    command: unset UCX_TLS UCX_NET_DEVICES
  - text: On Ethernet, leave UCX out.
    env: {OMPI_MCA_pml: ob1, OMPI_MCA_osc: '^ucx'}
    when: {stack: [Open MPI]}
  - text: >-
      If this is Intel MPI, leave its mlx provider, which runs on UCX: use tcp on Ethernet, or
      FI_PROVIDER=verbs on InfiniBand.
    env: {FI_PROVIDER: tcp}
    when: {not: {stack: [Open MPI, MPICH, MVAPICH]}}
cases:
  - when: {setting: {UCX_NET_DEVICES: '\S'}, not: {setting: {UCX_NET_DEVICES: all}}}
    title: UCX_NET_DEVICES leaves UCX no device that reaches the other rank
    why: >-
      UCX uses only the devices that UCX_NET_DEVICES names, and none of them reaches the peer. An
      RDMA device must be named with its port, as in mlx5_0:1, or it matches nothing. A name such as
      eth0 or ib0 means TCP only.
    fixes:
      - text: >-
          In UCX_NET_DEVICES name an active adapter with its port, such as mlx5_0:1, that every node
          has on the same network. This lists the names.
        command: 'ucx_info -d | grep Device:'
      - text: Let UCX choose, and unset UCX_TLS too.
        env: {UCX_NET_DEVICES: all}
      - text: For an Ethernet interface, allow TCP (with Intel MPI, FI_PROVIDER=tcp also works).
        env: {UCX_TLS: 'tcp'}
  - when: {sign: [ucx-lacks-rdma], log: ['Transport: (posix|sysv|self|tcp)'], any: [{stack: [Intel MPI]}, {log: [address vector map failed]}]}
    title: Intel MPI chose InfiniBand, but this UCX cannot use the adapter
    why: >-
      Intel MPI saw a Mellanox adapter and took its mlx provider, which runs on UCX and leaves UCX's
      tcp out. This UCX lists no rc, ud or dc, so nothing reaches another node, and naming them in
      UCX_TLS cannot help. They come from the adapter's driver and UCX's verbs module, not from
      Intel MPI.
    fixes:
      - text: >-
          To run over Ethernet, pick the tcp provider and its interface. I_MPI_HYDRA_IFACE alone
          steers only the launcher.
        env: {FI_PROVIDER: tcp, FI_TCP_IFACE: '{I_MPI_HYDRA_IFACE}'}
        when: {setting: {I_MPI_HYDRA_IFACE: ""}}
      - text: >-
          To run over Ethernet, pick the tcp provider, and name the interface in FI_TCP_IFACE (ip
          -br addr lists them).
        env: {FI_PROVIDER: tcp}
        when: {not: {setting: {I_MPI_HYDRA_IFACE: ""}}}
      - text: >-
          To use InfiniBand, this must show PORT_ACTIVE on every node. No device: load mlx5_ib and
          ib_uverbs, and install rdma-core or OFED. Port down: check the cable and the subnet
          manager. Active: install UCX's verbs module (ucx-ib).
        command: ibv_devinfo
      - text: Where the port is active, the verbs provider uses it without UCX.
        env: {FI_PROVIDER: verbs}
  - when: {setting: {UCX_TLS: '\S'}, not: {setting: {UCX_TLS: all}}}
    title: UCX_TLS leaves UCX no transport that reaches the other rank
    why: >-
      UCX uses only the transports that UCX_TLS allows, and none of them reaches the peer. The list
      needs self, sm for ranks of one node, and a network transport that these nodes really have:
      rc, ud, dc or tcp.
    fixes:
      - text: Unset UCX_TLS, also where a module or ucx.conf sets it.
        command: unset UCX_TLS
      - text: >-
          To keep a list, add what is missing: self,sm and either rc,ud (RDMA) or tcp. This shows
          what the node has.
        command: 'ucx_info -d | grep Transport:'
      - text: On Ethernet, leave the mlx provider.
        env: {FI_PROVIDER: tcp}
        when: {any: [{stack: [Intel MPI]}, {log: [address vector map failed]}]}
  - when: {any: [{stack: [Intel MPI]}, {layer: [provider mlx]}, {log: [address vector map failed]}]}
    title: Intel MPI chose InfiniBand, but UCX found no way to the other node
    why: >-
      Intel MPI takes its mlx provider wherever it sees a Mellanox adapter. That provider runs on
      UCX and asks it for RDMA transports only, never tcp. None of them reaches the peer, so one
      node works and two fail in MPI_Init.
    fixes:
      - text: >-
          To run over Ethernet, pick the tcp provider, and name the interface in FI_TCP_IFACE (ip
          -br addr lists them). I_MPI_HYDRA_IFACE steers only the launcher.
        env: {FI_PROVIDER: tcp}
      - text: >-
          To use InfiniBand, see what UCX finds. With rc and ud but no dc (ConnectX-3), set
          UCX_TLS=rc,ud. With none of the three, the port is down, or rdma-core or UCX's
          verbs module (ucx-ib) is missing.
        command: 'ucx_info -d | grep Transport:'
      - text: Where ibv_devinfo shows an active port, the verbs provider uses it without UCX.
        env: {FI_PROVIDER: verbs}
  - when: {message: ['(rc|ud|dc)\w*/\S+ - (Destination is )?unreachable']}
    why: >-
      This node has RDMA transports, but the peer offers none that they can reach: it has another
      kind of port (InfiniBand against RoCE), another subnet, or no working adapter.
    fixes:
      - text: >-
          Give every node a port on the same fabric, such as UCX_NET_DEVICES=mlx5_0:1. Compare
          link_layer and state between the nodes.
        command: ibv_devinfo
      - text: Unset UCX_TLS, or allow tcp in it, so that unlike nodes can meet.
        command: unset UCX_TLS
      - text: >-
          On RoCE, use the same kind of address everywhere: set UCX_IB_GID_INDEX to the RoCE v2
          entry that show_gids lists.
explains: [rdma-card-unused, ucx-device-unavailable, ucx-transport-unavailable]
sources:
  - openucx/ucx src/ucp/wireup/select.c
  - https://github.com/openucx/ucx/issues/4742
examples:
  - text: |
      [1798199721.233460] [node1:131  :0] select.c:549  UCX  ERROR   no active messages transport to <no debug data>: self/memory0 - Destination is unreachable, sysv/memory - Destination is unreachable
      insert_addr_table_roots_only(494): OFI get address vector map failed
    expect: failed
    fix: FI_PROVIDER=tcp
  - text: |
      select.c:549  UCX  ERROR   no active messages transport to <no debug data>: self/memory0 - Destination is unreachable
      insert_addr_table_roots_only(494): OFI get address vector map failed
      #      Transport: self
      #      Transport: tcp
      #      Transport: sysv
    expect: failed
    fix: mlx5_ib
  - text: |
      export UCX_NET_DEVICES=mlx5_2
      select.c:549  UCX  ERROR   no active messages transport to <no debug data>: self/memory0 - Destination is unreachable
    expect: failed
    fix: with its port
  - text: |
      export UCX_TLS=sm,self
      select.c:549  UCX  ERROR   no active messages transport to node2:34: self/memory0 - Destination is unreachable
    expect: failed
    fix: Unset UCX_TLS
  - text: 'select.c:630  UCX  ERROR   no auxiliary transport to <no debug data>: ud_mlx5/mlx5_0:1 - Destination is unreachable'
    expect: failed
    fix: same fabric
  - text: 'select.c:517  UCX  TRACE ep 0x7f10: selected for active messages: tcp/fast0'
    expect: silent
