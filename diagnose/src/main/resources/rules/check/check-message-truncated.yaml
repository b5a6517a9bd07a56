title: '{site|A call} has too little room for its message'
raised-by: MessageMismatches
severity: failed
explains:
  - mpich-message-truncated
  - openmpi-message-truncated
  - check-cut-short
  - job-exit-status
why: >
  A receive must have room for the whole message. This one did not, so MPI ended the job.
fixes:
  - text: >-
      Compare the counts and types on both sides, or ask for the size with MPI_Probe and
      MPI_Get_count.
