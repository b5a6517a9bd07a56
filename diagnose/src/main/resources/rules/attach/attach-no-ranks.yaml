title: No rank of the job was found
raised-by: Assessment
severity: undecided
why: >
  Its script may be before, between or after its launches of MPI. Without a scheduler, the ranks may
  run on hosts that --hosts does not name.
fixes:
  - text: Attach again later, or see what the job has printed so far.
    command: weft explain --job {job|JOBID}
