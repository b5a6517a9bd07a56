title: 'The job is ending: {ranks|a rank} exited while weft was sampling'
raised-by: SampledLaunch
severity: undecided
why: Samples do not show whether that was the normal end. The job's output does.
fixes:
  - text: Let weft explain the job's output, given the job's id or the output file.
    command: weft explain --job {job|JOBID}
