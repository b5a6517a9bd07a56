title: The kernel has no RDMA device for the {model}
raised-by: RdmaPathCheck
severity: degraded
why: >
  The card has its PCI driver, but {module}, which makes an RDMA device of it, is not loaded or gave
  up. Jobs between hosts fall back to TCP, often without a warning, or fail to start.
fixes:
  - text: Ask an admin to load the module. If it is loaded already, dmesg says why it gave up.
    command: sudo modprobe {module}
  - text: Install the package rdma-core, whose udev rules load the module at boot.
  - text: >
      Where RDMA devices belong to one network namespace, give the container its own or the host's
      network.
    command: rdma system show
    when: {sign: [container]}
explains: [hosts-differ-rate]
sources:
  - linux-rdma/rdma-core kernel-boot/rdma-hw-modules.rules
