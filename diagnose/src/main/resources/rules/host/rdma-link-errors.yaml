title: An RDMA link has counted many errors
raised-by: LinkCheck
severity: degraded
why: >
  Damaged packets are sent again, which slows a job and can end it with 'retry exceeded'. The
  counters run from their last reset, so the trouble may be past.
fixes:
  - text: Ask an admin to reset the counters. If they rise again, replace the cable.
    command: sudo perfquery -C {device} -P {port} -R
explains: [bandwidth-below-link-rate]
sources:
  - torvalds/linux Documentation/ABI/stable/sysfs-class-infiniband
  - linux-rdma/rdma-core infiniband-diags/man/perfquery.8.in.rst
