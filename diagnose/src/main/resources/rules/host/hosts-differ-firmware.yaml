title: The hosts have different firmware on their {subject}
raised-by: OutlierHostsCheck
severity: harmless
why: >
  Adapters with different firmware work together. But versions differ in their features and bugs, so
  look here first if only these hosts are slow or fail.
fixes:
  - text: Bring the adapters that differ to the usual firmware at the next maintenance.
sources:
  - torvalds/linux Documentation/ABI/stable/sysfs-class-infiniband
