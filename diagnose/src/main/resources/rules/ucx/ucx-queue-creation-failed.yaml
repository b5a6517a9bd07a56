title: The adapter refused to set up a queue for UCX
match:
  - mlx5dv_devx_\w+\(.{0,60}failed
  - _create_cq\([^)]{0,30}\) failed
  - failed to create ((RC|UD|DC|DCI|UMR) )?QP(:| TX)
  - ibv_create_(srq|qp)\w{0,3}\([^)]{0,40}\) failed
  - UCX ERROR.{0,60}(failed to modify \w+ QP|error connecting QP|error modifying QP)
severity: failed
why: >-
  The driver or firmware rejected the request. Either UCX, the verbs libraries and the firmware do
  not fit together, the adapter is of a kind that UCX does not support (often an Ethernet card that
  also offers RDMA), or its queues are used up.
fixes:
  - text: >-
      Name only the adapter meant for MPI, such as UCX_NET_DEVICES=mlx5_0:1. If there is none, leave
      RDMA out with UCX_TLS=tcp.
  - text: >-
      Use a recent UCX built against the installed rdma-core or OFED, and update the firmware. Until
      then, avoid the direct firmware interface.
    env: {UCX_IB_MLX5_DEVX: 'n'}
    first: {errno: [EINVAL, EOPNOTSUPP, ENOSYS]}
  - text: >-
      Check that ulimit -l is unlimited. If only large jobs fail, use fewer queues with
      UCX_TLS=dc or UCX_TLS=ud.
    first: {errno: [ENOMEM]}
cases:
  - when: {sign: [ran-on]}
    severity: degraded
sources:
  - openucx/ucx src/uct/ib/base/ib_iface.c
  - openucx/ucx src/uct/ib/mlx5/dv/ib_mlx5_dv.c
examples:
  - text: 'ib_iface.c:1020 UCX  ERROR iface=0x55d0: failed to create UD QP TX wr:256 sge:6 inl:64 resp:0 RX wr:4096 sge:1 resp:0: Invalid argument'
    expect: failed
  - text: 'ib_iface.c:1030 UCX  DEBUG iface=0x55d0: created UD QP 0x11 on mlx5_0:1'
    expect: silent
