title: The job's memory is nearly used up
raised-by: BlockingCauses
severity: degraded
why: >
  95% or more of the limit on a host is in use, not counting cached files. At the limit, the kernel
  kills a rank.
fixes:
  - text: Ask for more memory, or spread the ranks over more hosts.
