title: The job {detail}, at the limit of --timeout
raised-by: RunProblemCheck
severity: failed
role: symptom
why: weft ended its ranks on every host. The job hung, or needs more time.
fixes:
  - text: See whether a small job gets through on the same hosts and settings.
    command: weft doctor
