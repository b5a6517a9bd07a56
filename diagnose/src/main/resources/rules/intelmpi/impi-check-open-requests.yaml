title: The checker counted many requests open at once
stack: Intel MPI
match:
  - LOCAL:REQUEST:NOT_FREED
  - CHECK-MAX-REQUESTS threshold
lines: 6
when: {log: ['NOT_FREED: (?:warning|error|found)', CHECK-MAX-REQUESTS threshold]}
severity: undecided
why: >-
  This is a threshold, not a proven leak: the checker warns when a rank has CHECK-MAX-REQUESTS
  (100) requests open, and one MPI_Isend to each of more than 100 ranks is enough. A real leak
  would warn again at ever higher counts, and be listed at MPI_Finalize.
fixes:
  - text: Let weft tell a leak from a count that is high and steady, by call site.
    command: weft run --check -- PROGRAM
  - text: >-
      Raise CHECK-MAX-REQUESTS above twice the number of ranks and run again. If the warning is
      gone, nothing leaks.
    env: {VT_CONFIG: check.conf}
    command: echo "CHECK-MAX-REQUESTS 10000" > check.conf
  - text: >-
      If it comes back, complete the requests of the call that it names with MPI_Wait, MPI_Test or
      MPI_Request_free.
cases:
  - when: {log: ['there (?:were|was|are) .{0,20}unfreed.{0,20}request']}
    severity: degraded
    title: The program never completed some of its requests
    why: >-
      Requests were still open at MPI_Finalize. Each holds memory until then, and a transfer that
      is never completed may not have happened.
    fixes:
      - text: >-
          Complete every request of the call that the report names with MPI_Wait or MPI_Test, or
          release it with MPI_Request_free.
  - when: {log: ['REQUEST:NOT_FREED: found 1 time \(0 errors']}
    severity: harmless
    title: The checker's threshold of open requests was reached once; no leak
    why: >-
      The checker warns when a rank has CHECK-MAX-REQUESTS (100) requests open, and one MPI_Isend
      to each of more than 100 ranks is enough. Its summary counts this one warning, so the number
      did not keep growing and none was left at MPI_Finalize.
sources:
  - https://www.intel.com/content/www/us/en/docs/trace-analyzer-collector/user-guide-reference/2021-10/configuring-error-checks.html
examples:
  - text: |
      [3] WARNING: LOCAL:REQUEST:NOT_FREED: warning
      [3] WARNING: CHECK-MAX-REQUESTS threshold
    expect: undecided
    fix: CHECK-MAX-REQUESTS
  - text: |
      [3] WARNING: LOCAL:REQUEST:NOT_FREED: warning
      [3] WARNING: CHECK-MAX-REQUESTS threshold
      [0] INFO: LOCAL:REQUEST:NOT_FREED: found 1 time (0 errors + 1 warning)
    expect: harmless
  - text: |
      [0] WARNING: LOCAL:REQUEST:NOT_FREED: warning
      [0] WARNING: When calling MPI_Finalize() there were unfreed requests:
    expect: degraded
    fix: MPI_Wait
  - text: '[0] INFO: CHECK LOCAL:REQUEST:NOT_FREED ON'
    expect: silent
