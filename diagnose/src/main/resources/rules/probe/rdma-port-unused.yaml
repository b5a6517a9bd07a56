title: The RDMA port {port} is active, but the job uses {route}
raised-by: FabricCheck
severity: degraded
role: symptom
why: >
  The MPI did not use the fast fabric, and printed no warning. Jobs run and exit 0, with a fraction
  of its bandwidth and many times its latency.
fixes:
  - text: Let weft try the settings that could help.
    command: weft doctor --fix
sources:
  - torvalds/linux Documentation/ABI/stable/sysfs-class-infiniband
