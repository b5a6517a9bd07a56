title: The application did not catch a C++ exception
match:
  - terminate called after throwing an instance of
  - terminate called without an active exception
  - terminating (with|due to) uncaught exception
lines: 1
severity: failed
role: application
why: >-
  The application, not MPI, failed: it threw an exception that nothing caught, and aborted with
  signal 6. The launcher then killed the other ranks. The text after what() is the error to fix.
fixes-from: application-failed
fixes:
  - text: >-
      Fix the application's own error: check the input, file or option that the exception names.
  - text: >-
      To see where it is thrown, build with -g and run a small case under gdb, with "catch throw".
cases:
  - when: {message: ['\bMPI_[A-Z][a-z]|mpi::exception']}
    why: >-
      The application turned an error of an MPI call into an exception, and nothing caught it. The
      text after what() names the call, whose arguments are the first thing to check.
sources:
  - GCC 12, the texts in libstdc++.so
examples:
  - text: |
      terminate called after throwing an instance of 'std::out_of_range'
        what():  map::at
    expect: failed
  - text: terminate called by user request
    expect: silent
