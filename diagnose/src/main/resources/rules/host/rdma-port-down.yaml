title: No port of {device} is up
raised-by: RdmaPathCheck
severity: degraded
why: >
  Polling means that nothing answers at the other end of the cable. Disabled means that the port, or
  on Ethernet its interface, is switched off. Jobs between hosts fall back to TCP, often without a
  warning, or fail to start.
fixes:
  - text: >
      Check the cable and the switch port. On Ethernet, bring up the interface that this names.
    command: rdma link show
  - text: If the adapter is meant to stay unplugged, there is nothing to do.
explains: [hosts-differ-rate]
sources:
  - torvalds/linux Documentation/ABI/stable/sysfs-class-infiniband
  - linux-rdma/rdma-core infiniband-diags/man/ibportstate.8.in.rst
examples:
  - text: |
      CA 'mlx5_0'
          Port 1:
              State: Down
              Physical state: Polling
              Rate: 10
              Link layer: InfiniBand
    expect: degraded
  - text: |
      CA 'mlx5_0'
          Port 1:
              State: Active
              Physical state: LinkUp
              Rate: 100
              Link layer: InfiniBand
          Port 2:
              State: Down
              Physical state: Polling
    expect: silent
  - text: |
      CA 'mlx5_0'
          Port 1:
              State: Down
              Physical state: Polling
              Rate: 10
              Link layer: InfiniBand
    nodes: 1
    expect: silent
