title: The ranks ran on only {detail} hosts
raised-by: RunProblemCheck
severity: degraded
why: >
  The launcher did not place a rank on each host, or two of the names lead to the same one. The
  network to the others is untested, and a real job would crowd its ranks the same way.
fixes:
  - text: See where the launcher puts ranks.
    command: weft run --hosts HOSTS -- hostname
