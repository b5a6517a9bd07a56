title: The job's output cannot be read
raised-by: Explanation
role: form
severity: undecided
why: >
  The file that is quoted below does not exist on this host, or you may not read it. Once a scheduler
  has forgotten a job, the name is only what its script and command line asked for, or the default.
fixes:
  - text: Name the job's files as well.
    command: weft explain --job JOBID FILE
