title: libibverbs has no provider for {device}
raised-by: RdmaPathCheck
severity: degraded
why: >
  The kernel knows the adapter, but the {provider} user-space driver is not installed or not
  registered in libibverbs.d, so programs find no device. Jobs between hosts fall back to TCP, often
  without a warning, or fail to start.
fixes:
  - text: >
      Install rdma-core's providers where the job runs: ibverbs-providers on Debian and Ubuntu,
      libibverbs on Red Hat.
    command: sudo apt install --reinstall ibverbs-providers
  - text: See which driver libibverbs misses.
    command: IBV_SHOW_WARNINGS=1 ibv_devinfo
explains: [rdma-port-unused, ip-over-infiniband]
sources:
  - linux-rdma/rdma-core libibverbs/dynamic_driver.c
  - linux-rdma/rdma-core libibverbs/init.c
  - linux-rdma/rdma-core debian/control
examples:
  - text: |
      CA 'mlx5_0'
          Port 1:
              State: Active
              Physical state: LinkUp
              Rate: 100
              Link layer: InfiniBand
      No IB devices found
    expect: degraded
  - text: |
      CA 'mlx5_0'
          Port 1:
              State: Active
              Physical state: LinkUp
              Rate: 100
              Link layer: InfiniBand
      hca_id: mlx5_0
    expect: silent
