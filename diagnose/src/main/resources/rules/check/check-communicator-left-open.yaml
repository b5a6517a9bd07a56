title: A communicator of {site|a call} is left open at the end
raised-by: Leaks
severity: harmless
why: They are few, and they end with the job.
fixes:
  - text: Nothing is needed. To end this note, call MPI_Comm_free, in Java close.
