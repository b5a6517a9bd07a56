title: The device node of {device} is missing from /dev/infiniband
raised-by: RdmaPathCheck
severity: degraded
why: >
  The kernel offers the adapter, but its node is not in this /dev, as in a container that was
  started without it. Jobs between hosts fall back to TCP, often without a warning, or fail to
  start.
fixes:
  - text: Start the container with the RDMA devices.
    command: docker run --device=/dev/infiniband --ulimit memlock=-1 ...
    when: {sign: [container]}
  - text: Ask an admin to have udev create the node again.
    command: sudo udevadm trigger --action=add --subsystem-match=infiniband_verbs
    when: {not: {sign: [container]}}
cases:
  - when: {nodes: one, sign: [container]}
    severity: harmless
    why: >
      The container sees the host's adapter but was not given it. Ranks on one host talk through
      shared memory and do not need it; between hosts they would fall back to TCP.
explains: [rdma-port-unused, ip-over-infiniband]
sources:
  - linux-rdma/rdma-core Documentation/libibverbs.md
  - linux-rdma/rdma-core util/open_cdev.c
