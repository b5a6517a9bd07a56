title: The {kind|handle}s of {site|a call} are left open at the end
raised-by: Leaks
severity: harmless
explains: [mpich-leaked-handles]
why: Only a few are left open, no transfer depends on them, and they are released when the job ends.
fixes:
  - text: Nothing is needed. To remove this note, free them before MPI_Finalize.
