title: '{ranks-are|A rank is} stopped'
raised-by: BlockingCauses
severity: degraded
why: >
  A signal such as SIGSTOP, or a debugger, has suspended the process. Every rank that needs it will
  wait until it is resumed.
