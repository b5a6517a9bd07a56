title: The kernel does not offer {device} to programs
raised-by: RdmaPathCheck
severity: degraded
why: >
  Programs reach an adapter through ib_uverbs, which has no device for this one. Jobs between hosts
  fall back to TCP, often without a warning, or fail to start.
fixes:
  - text: Ask an admin to load the module.
    command: sudo modprobe ib_uverbs
  - text: Install the package rdma-core, which loads the module at boot.
explains: [rdma-port-unused, ip-over-infiniband]
sources:
  - linux-rdma/rdma-core kernel-boot/modules/rdma.conf
  - linux-rdma/rdma-core libibverbs/init.c
