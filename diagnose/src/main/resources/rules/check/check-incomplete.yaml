title: 'The job was checked only in part: {reason|a record is missing}'
raised-by: Review
severity: undecided
why: >
  What was found holds, but more may have been missed. A record has room for 65,535 open handles
  and 2,047 call sites. It needs 2 MB in /dev/shm or /tmp, on a host that weft knows of.
fixes:
  - text: Name the hosts to weft, and not to the launcher, and start one program in a job.
    command: weft run --check --hosts HOSTS -- PROGRAM
