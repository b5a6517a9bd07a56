title: A rank died of an arithmetic fault
role: ending
signals: [SIGFPE]
match:
  - Floating point exception(?!s)
  - SIGFPE
severity: failed
why: >
  An integer was divided by zero, or the program traps on overflow or NaN. A solver that diverges,
  or more ranks than there is work for, often lies behind it. MPI is seldom at fault.
fixes:
  - text: Find the application's own error in the backtrace; check its input, time step and decomposition.
explains: [killed-by-sigkill, rank-exited-nonzero]
when: {not: {message: ['trapping', 'Enabling']}}
sources:
  - Linux man-pages, signal(7)
examples:
  - {text: "mpirun noticed that process rank 1 with PID 0 on node n1 exited on signal 8 (Floating point exception).", expect: failed}
  - {text: "sigFpe : Enabling floating point exception trapping (FOAM_SIGFPE).", expect: silent}
