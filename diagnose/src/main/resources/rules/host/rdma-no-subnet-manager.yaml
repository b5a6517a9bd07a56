title: "{device} has a link, but no subnet manager has set it up"
raised-by: RdmaPathCheck
severity: degraded
why: >
  The cable works, yet the port stays in its initial state until a subnet manager gives it an
  address. Jobs between hosts fall back to TCP, often without a warning, or fail to start.
fixes:
  - text: See whether the fabric has a subnet manager.
    command: sudo sminfo
  - text: Ask an admin to start a subnet manager on a switch or on one host. Omni-Path's is opafm.
    command: sudo systemctl enable --now opensm
explains: [hosts-differ-rate]
sources:
  - torvalds/linux Documentation/ABI/stable/sysfs-class-infiniband
  - linux-rdma/rdma-core infiniband-diags/man/sminfo.8.in.rst
examples:
  - text: |
      CA 'mlx5_0'
          Port 1:
              State: Initializing
              Physical state: LinkUp
              Rate: 100
              Link layer: InfiniBand
    expect: degraded
  - text: |
      CA 'mlx5_0'
          Port 1:
              State: Active
              Physical state: LinkUp
              Rate: 100
              Link layer: InfiniBand
    expect: silent
