title: "Having more ranks than cores costs about {cost}"
raised-by: ProfileVerdict
severity: degraded
why: >
  The ranks take turns, and MPI waits by spinning, so a message can cost a whole time slice.
fixes:
  - text: Start at most {cpus} on that host, or ask for more cores or hosts.
