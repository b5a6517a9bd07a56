title: This user may not open the device node of {device}
raised-by: RdmaPathCheck
severity: degraded
why: >
  Its mode or a device cgroup keeps programs out. Jobs between hosts fall back to TCP, often without
  a warning, or fail to start.
fixes:
  - text: Start the container with the RDMA devices.
    command: docker run --device=/dev/infiniband --ulimit memlock=-1 ...
    when: {sign: [container]}
  - text: Ask an admin to open the device nodes to all users, as is usual, with a udev rule.
    command: sudo chmod 666 /dev/infiniband/uverbs*
  - text: >
      If the mode is right, ask the scheduler for the adapter: its device cgroup refuses it.
cases:
  - when: {nodes: one, sign: [container]}
    severity: harmless
    why: >
      The container sees the host's adapter but was not given it. Ranks on one host talk through
      shared memory and do not need it; between hosts they would fall back to TCP.
explains: [rdma-port-unused, ip-over-infiniband]
sources:
  - linux-rdma/rdma-core Documentation/libibverbs.md
