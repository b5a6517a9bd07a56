title: The hosts have different MTUs on {subject}
raised-by: OutlierHostsCheck
severity: degraded
why: >
  An interface may drop frames that are larger than its MTU. Small messages then pass while large
  ones stall, over RoCE in particular.
fixes:
  - text: Ask an admin to set one MTU on every host and switch of that network.
    command: sudo ip link set INTERFACE mtu SIZE
sources:
  - torvalds/linux Documentation/ABI/testing/sysfs-class-net
