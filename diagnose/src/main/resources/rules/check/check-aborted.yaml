title: The program ended the job with {site|MPI_Abort}
raised-by: Review
severity: failed
role: ending
explains: [mpi-abort, job-exit-status]
why: The program gave up by itself on {ranks|a rank}, so leaks and lost messages were not judged.
fixes:
  - text: Look at the condition that leads to that call, and at what the program printed before it.
