title: 'The checker warns of a use of MPI: {check|see its report}'
stack: Intel MPI
match:
  - 'WARNING: LOCAL:(?!REQUEST:NOT_FREED|EXIT)[A-Z_:]+: warning'
  - 'WARNING: GLOBAL:(?!DEADLOCK)[A-Z_:]+: warning'
lines: 6
capture:
  - 'WARNING: (?:LOCAL|GLOBAL):(?<check>[A-Z_:]{1,40}): '
severity: degraded
why: >-
  The correctness checker (-check_mpi) saw something that MPI does not allow but that often works,
  such as overlapping buffers or a message that is never received. The job went on, at some risk
  to its results.
fixes:
  - text: Correct the calls that the report lists. Compile with -g to get source lines.
cases:
  - when: {message: ['DATATYPE:NOT_FREED']}
    severity: harmless
    why: >-
      The program creates datatypes and does not free them. That costs a little memory and changes
      no result.
    fixes:
      - text: Call MPI_Type_free on each derived datatype once it is no longer needed.
sources:
  - https://www.intel.com/content/www/us/en/docs/trace-analyzer-collector/user-guide-reference/2021-10/configuring-error-checks.html
examples:
  - text: '[1] WARNING: LOCAL:MEMORY:OVERLAP: warning'
    expect: degraded
  - text: '[0] WARNING: LOCAL:DATATYPE:NOT_FREED: warning'
    expect: harmless
  - text: '[0] INFO: CHECK LOCAL:MEMORY:OVERLAP ON'
    expect: silent
