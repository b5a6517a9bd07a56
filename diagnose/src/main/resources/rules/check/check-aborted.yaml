title: The program ended the job with {site|MPI_Abort}
raised-by: CheckVerdict
severity: failed
role: ending
explains: [mpi-abort, job-exit-status]
why: >-
  The program aborted the job on {ranks|a rank}, so weft could not check it for leaks and lost
  messages.
fixes:
  - text: Look at the condition that leads to that call, and at what the program printed before it.
