title: "Slower computing on {hosts} costs about {cost}"
raised-by: ProfileVerdict
severity: degraded
why: >
  Every rank there computes longer than any rank elsewhere, and the others wait in {waiting}. Unless
  those ranks have more work, the host is slow: by its clock, its memory or its cooling.
fixes:
  - text: >-
      Run without that host; in Slurm with --exclude={hosts}. If the same ranks are still slow, they
      have more work than the others.
  - text: Compare its memory bandwidth with that of a healthy host.
    command: weft bench stream --hosts {host},{sound}
