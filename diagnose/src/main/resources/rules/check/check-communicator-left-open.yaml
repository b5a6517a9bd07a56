title: A communicator of {site|a call} is left open at the end
raised-by: Leaks
severity: harmless
why: Only a few are left open, and they are released when the job ends.
fixes:
  - text: Nothing is needed. To remove this note, call MPI_Comm_free (in Java, close).
