title: The hosts differ in the number or rate of their RDMA ports
raised-by: OutlierHostsCheck
severity: degraded
why: >
  Collectives run at the pace of the slowest host, and where one has no port at all, ranks may
  choose different transports and fail to connect.
fixes:
  - text: Check the cables and switch ports of the hosts that differ, or leave those out of the job.
    command: ibstat
sources:
  - torvalds/linux Documentation/ABI/stable/sysfs-class-infiniband
  - linux-rdma/rdma-core infiniband-diags/man/iblinkinfo.8.in.rst
