title: "{device} is active but has no address"
raised-by: RdmaPathCheck
severity: degraded
why: >
  RoCE takes its addresses (GIDs) from the port's network interface, and the table is empty, so UCX
  skips the port. Jobs between hosts fall back to TCP, often without a warning, or fail to start.
fixes:
  - text: >
      Give the interface that this names an IP address. In a container, that interface must be in
      its network namespace.
    command: rdma link show
explains: [rdma-port-unused, ip-over-infiniband]
sources:
  - torvalds/linux Documentation/ABI/stable/sysfs-class-infiniband
  - openucx/ucx src/uct/ib/base/ib_device.c
