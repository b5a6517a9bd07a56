title: The host has a {model}, but UCX lists no RDMA transport
raised-by: RdmaPathCheck
severity: degraded
why: >
  A driver, the verbs provider or UCX's own verbs module is missing, or the port is down. Until rc
  and ud are listed, naming them cannot help. Jobs between hosts fall back to TCP, often without a
  warning, or fail to start.
fixes:
  - text: >
      Run this on a compute node. No device: load the driver (mlx5_ib) and install rdma-core. A
      port that is not active: check the cable and the subnet manager. An active port: install
      ucx-ib.
    command: ibv_devinfo
  - text: Let weft find what is missing on that node.
    command: weft doctor
explains: [rdma-port-unused, ip-over-infiniband]
sources:
  - openucx/ucx src/uct/ib/base/ib_md.c
  - openucx/ucx ucx.spec.in
examples:
  - text: |
      3b:00.0 Infiniband controller: Mellanox Technologies MT27800 Family [ConnectX-5]
      #      Transport: self
      #      Transport: tcp
      #      Transport: posix
    expect: degraded
    fix: ibv_devinfo
  - text: |
      3b:00.0 Infiniband controller: Mellanox Technologies MT27800 Family [ConnectX-5]
      #      Transport: self
      #      Transport: tcp
      #      Transport: posix
      #      Transport: rc_mlx5
    expect: silent
  - text: |
      #      Transport: self
      #      Transport: tcp
      #      Transport: posix
    expect: silent
