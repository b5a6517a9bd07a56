title: weft predicts that a job would fail
raised-by: RunProblemCheck
severity: undecided
why: This follows from the settings and from what the hosts offer. No job was run to confirm it.
fixes:
  - text: Let weft run a small test job.
    command: weft doctor
