title: "Other programs on the same cores cost about {cost}"
raised-by: ProfileVerdict
severity: degraded
why: >
  The job has a CPU for each of its threads, and still had to wait for them. Another job or a daemon
  runs there, or a container limits its share.
fixes:
  - text: See what else runs on {host}, or ask for hosts of your own; in Slurm with --exclusive.
    command: top
