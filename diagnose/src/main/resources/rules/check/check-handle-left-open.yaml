title: The {kind|handle}s of {site|a call} are left open at the end
raised-by: Leaks
severity: harmless
explains: [mpich-leaked-handles]
why: They are few, no transfer depends on them, and they end with the job.
fixes:
  - text: Nothing is needed. To end this note, free them before MPI_Finalize.
