title: The launcher cleaned up after a rank's death
role: aftermath
match:
  - 'has terminated without calling MPI_Finalize'
  - 'shepherd terminated'
  - BAD TERMINATION OF ONE OF YOUR
  - YOU CAN IGNORE THE BELOW CLEANUP
  - YOUR APPLICATION TERMINATED WITH THE EXIT STRING
  - This typically refers to a problem with your application
  - noticed that process rank
  - Local abort before MPI_INIT
  - Local abort after MPI_FINALIZE
  - '\*\*\* Process received signal'
  - '\*\*\* End of error message'
  - 'Caught signal \d+ \('
  - '==== backtrace (?:\(tid|====)'
  - 'write_line error; fd='
  - system msg for write_line failure
  - 'cmd=abort exitcode'
  - 'aborting job:'
  - '\] HYD\w+ \(.{0,160}\): (?:callback returned error|error waiting for|launcher returned error|bootstrap server returned|one of the processes terminated)'
  - '\] main \(.{0,160}\): (?:demux engine error|process manager error)'
severity: failed
why: >
  A rank died, and the launcher ended the rest. These lines are the same for every cause, and the
  cause is not in this text.
fixes:
  - text: >-
      Look for the first error further up, in stderr, and in the application's own log files. If
      there is none, look in dmesg on the nodes for an out-of-memory kill.
  - text: See whether MPI itself works with these modules and settings.
    command: weft doctor
sources:
  - pmodels/mpich src/pm/hydra/mpiexec/pmiserv_cb.c
examples:
  - {text: "=   BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES", expect: failed}
  - {text: "NORMAL TERMINATION", expect: silent}
