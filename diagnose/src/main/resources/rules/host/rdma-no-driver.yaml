title: No kernel driver is bound to the {model}
raised-by: RdmaPathCheck
severity: degraded
why: >
  The card is on the PCI bus, but nothing drives it, as after a kernel update that the vendor's
  modules were not rebuilt for. Jobs between hosts fall back to TCP, often without a warning, or
  fail to start.
fixes:
  - text: Ask an admin to load the driver. If that fails, dmesg says why.
    command: sudo modprobe {driver}
explains: [hosts-differ-rate]
sources:
  - linux-rdma/rdma-core kernel-boot/rdma-hw-modules.rules
  - linux-rdma/rdma-core Documentation/udev.md
examples:
  - text: |
      3b:00.0 Infiniband controller: Mellanox Technologies MT27800 Family [ConnectX-5]
          Kernel modules: mlx5_core
    expect: degraded
  - text: |
      3b:00.0 Infiniband controller: Mellanox Technologies MT27800 Family [ConnectX-5]
          Kernel driver in use: mlx5_core
          Kernel modules: mlx5_core
    expect: silent
