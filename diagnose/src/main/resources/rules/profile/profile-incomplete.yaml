title: 'The job was profiled only in part: {reason|a record is missing}'
raised-by: ProfileAgents
severity: undecided
why: >
  The figures leave out what is missing. Each rank records its calls in a file that has room for
  2,047 call sites and 24,576 persistent requests, and holds one MPI program's run. That file needs
  2 MB in /dev/shm or /tmp, on a host that weft knows of.
