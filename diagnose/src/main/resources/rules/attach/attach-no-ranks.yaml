title: No rank of the job was found
raised-by: AttachVerdict
severity: undecided
why: >
  The job script may not be running an MPI program at the moment. Without a scheduler, the ranks may
  run on hosts that --hosts does not name.
fixes:
  - text: Attach again later, or see what the job has printed so far.
    command: weft explain --job {job|JOBID}
