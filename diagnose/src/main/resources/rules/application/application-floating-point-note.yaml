title: The program noted floating-point exceptions as it stopped
match:
  - The following floating-point exceptions are signalling
  - 'Warning: ieee_(inexact|underflow|denorm\w*) is signaling'
severity: harmless
why: >-
  A Fortran STOP lists the floating-point flags that were raised at any time in the run. The note is
  not from MPI, and is not why the program stopped. Underflow and denormal numbers are normal.
fixes:
  - text: To hide the note, compile with -ffpe-summary=none.
cases:
  - when: {message: ['IEEE_(INVALID|DIVIDE|OVERFLOW)'], not: {sign: [finished]}}
    severity: undecided
    why: >-
      A Fortran STOP lists the floating-point flags that were raised at any time in the run. The
      note is not from MPI, and is not why the program stopped. But these flags mean that a NaN or
      an infinity was computed somewhere.
    fixes:
      - text: >-
          Check the results and the application's own log. To stop where it happens, compile with -g
          -ffpe-trap=invalid,zero,overflow.
sources:
  - GCC 12, the texts in libgfortran.so and the options of gfortran
examples:
  - text: 'Note: The following floating-point exceptions are signalling: IEEE_UNDERFLOW_FLAG IEEE_DENORMAL'
    expect: harmless
  - text: 'Note: The following floating-point exceptions are signalling: IEEE_INVALID_FLAG'
    expect: undecided
  - text: floating-point exceptions are masked
    expect: silent
