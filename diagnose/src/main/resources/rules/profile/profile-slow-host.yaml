title: "Slower computing on {hosts} costs about {cost}"
raised-by: ProfileVerdict
severity: degraded
why: >
  Every rank there computes longer than any rank elsewhere, and the others wait in {waiting}. Unless
  those ranks have more work, the host is slow: by its clock, its memory or its cooling.
fixes:
  - text: Run without it; in Slurm with --exclude={hosts}. If the slow ranks stay the same, it is their work.
  - text: Compare its memory bandwidth with that of a sound host.
    command: weft bench stream --hosts {host},{sound}
