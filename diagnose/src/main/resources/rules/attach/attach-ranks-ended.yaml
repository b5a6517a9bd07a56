title: 'The job is ending: {ranks|a rank} exited during the samples'
raised-by: SampledLaunch
severity: undecided
why: Samples do not show whether that was the normal end. The job's output does.
fixes:
  - text: Judge the output, from the scheduler or from its file.
    command: weft explain --job {job|JOBID}
