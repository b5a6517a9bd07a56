title: UCX found no route from this RDMA port to the peer's
match:
  - ibv_create_ah\(.{0,300}failed
severity: failed
why: >-
  The kernel could not resolve the peer's address from this port. On RoCE that is an IP matter: the
  ports are in different subnets, the GID index is the wrong one, or ARP gets no answer. UCX also
  pairs up ports of nodes that have several.
fixes:
  - text: >-
      Pick one port that is on the same network on all nodes, such as UCX_NET_DEVICES=mlx5_0:1, and
      ping the peer from its interface.
    command: rdma link
  - text: >-
      With one subnet for each RoCE port, pair them up; or set UCX_IB_GID_INDEX to the RoCE v2 entry
      that show_gids lists.
    env: {UCX_IB_ROCE_LOCAL_SUBNET: 'y'}
  - text: If the adapter is not meant for MPI, leave RDMA out.
    env: {UCX_TLS: 'tcp'}
sources:
  - openucx/ucx src/uct/ib/base/ib_device.c
  - openucx/ucx src/uct/ib/base/ib_iface.c
examples:
  - text: 'ib_device.c:1200 UCX  ERROR   ibv_create_ah(dlid=49152 sl=0 port=1 src_path_bits=0 dgid=::ffff:10.9.1.2 sgid_index=3 traffic_class=0) for UD verbs connect on mlx5_1 failed: Connection timed out'
    expect: failed
  - text: checking for ibv_create_ah... yes
    expect: silent
