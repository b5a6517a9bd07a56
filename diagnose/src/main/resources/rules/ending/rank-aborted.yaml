title: A rank aborted itself with signal 6
role: ending
signals: [SIGABRT]
match:
  - SIGABRT
  - 'signal:? 6 \(Abort'
  - 'Signal: Abort(?:ed| trap)'
  - 'Aborted \((?:signal 6|core dumped)\)'
  - '= EXIT CODE: 6\b'
  - 'srun: error: \S+ tasks? [\d,-]+: Aborted'
severity: failed
why: >
  The process called abort(), as a failed assertion or an uncaught exception does. The reason is
  normally printed just before the backtrace.
fixes:
  - text: Look for the application's own error, or a library's, above this and in the other output files.
  - text: Build with -g, and read the first frame of the backtrace that is not in libc.
explains: [killed-by-sigkill, rank-exited-nonzero]
sources:
  - Linux man-pages, abort(3)
examples:
  - {text: "=   KILLED BY SIGNAL: 6 (Aborted)", expect: failed}
  - {text: "signal 6 of 12 processed", expect: silent}
