title: 'No host of the job has a process for {ranks|some ranks}'
raised-by: SampledLaunch
severity: undecided
why: >
  They have ended, or have yet to start. If one has died, the ranks that need it will wait until the
  job's time is up.
fixes:
  - text: See whether the job's output says that a rank died.
    command: weft explain --job {job|JOBID}
