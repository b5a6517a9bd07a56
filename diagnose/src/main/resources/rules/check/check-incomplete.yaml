title: 'The job was checked only in part: {reason|a record is missing}'
raised-by: CheckVerdict
severity: undecided
why: >
  The findings are valid, but others may have been missed. Each rank records its calls in a file
  that has room for 65,535 open handles and 2,047 call sites. That file needs 2.5 MB in /dev/shm or
  /tmp, on a host that weft knows of.
fixes:
  - text: >-
      Give the hosts to weft with --hosts, and not only to the launcher, and run only one MPI
      program in the job.
    command: weft run --check --hosts HOSTS -- PROGRAM
