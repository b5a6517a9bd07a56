title: The job has not ended yet
raised-by: Explain
severity: undecided
why: >
  The scheduler says that it is still pending or running. Output without errors does not show that
  it makes progress: a job that hangs prints none either.
fixes:
  - text: See whether its output still grows, and ask again when it has ended.
    command: weft explain --job {job|JOBID}
