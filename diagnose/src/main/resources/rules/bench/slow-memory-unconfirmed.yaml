title: "{name} showed {share} of its peers' memory bandwidth, on busy cores"
raised-by: SlowMemory
severity: undecided
why: >
  Other work used this host's cores during the test. That lowers the figure just as faulty memory
  does, so the test cannot tell the two apart.
fixes:
  - text: See what else runs there, and measure again when it has ended.
    command: ps -eo pcpu,psr,user,comm --sort=-pcpu | head
sources:
  - docs/doctor.md
