title: The job's output cannot be read
raised-by: Explain
role: form
severity: undecided
why: >
  The file that is quoted below does not exist on this host, or you may not read it. Once a
  scheduler has forgotten a job, weft can only work out the name from the job script and command
  line, or assume the default.
fixes:
  - text: Name the job's files as well.
    command: weft explain --job JOBID FILE
