title: The checker found the ranks waiting for each other
stack: Intel MPI
match:
  - 'GLOBAL:DEADLOCK:(?:HARD|POTENTIAL|NO_PROGRESS): (?:fatal|error|warning)'
lines: 6
severity: failed
why: >-
  Each rank that the report lists is blocked in a call that another must answer first. A
  "potential" deadlock is one that only MPI's buffering of small messages hides: it appears with
  larger ones or on another network.
fixes:
  - text: >-
      Break the cycle among the listed calls: use MPI_Sendrecv, or post MPI_Irecv before the send,
      and call collectives in the same order on all ranks.
  - text: If the ranks only wait for one that computes for long, give the checker more time.
    env: {VT_DEADLOCK_TIMEOUT: '>=600s'}
cases:
  - when: {message: [NO_PROGRESS]}
    severity: undecided
    title: The checker saw the ranks wait in MPI for a long time
    why: >-
      Either the load is uneven, or the ranks are deadlocked while one of them polls. If the job
      went on, it was the load.
sources:
  - https://www.intel.com/content/www/us/en/docs/trace-analyzer-collector/user-guide-reference/2021-10/configuring-error-checks.html
  - Intel Trace Collector 9.1, User and Reference Guide
examples:
  - text: '[0] ERROR: GLOBAL:DEADLOCK:HARD: fatal error'
    expect: failed
  - text: '[0] WARNING: GLOBAL:DEADLOCK:NO_PROGRESS: warning'
    expect: undecided
  - text: '[0] INFO: CHECK GLOBAL:DEADLOCK:HARD ON'
    expect: silent
