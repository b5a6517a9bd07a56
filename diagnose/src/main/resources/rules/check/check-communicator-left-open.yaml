title: The communicator of {site|a call} is never closed
raised-by: Leaks
severity: harmless
why: It is only one, and in Java those that are left open end with the job.
fixes:
  - text: Nothing is needed. To end this note, make it in a try-with-resources statement.
