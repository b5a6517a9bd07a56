title: The model predicts that a job would fail
raised-by: RunProblemCheck
severity: undecided
why: This follows from the settings and from what the hosts offer. No job was run to see.
fixes:
  - text: Run the probe.
    command: weft doctor
