title: The application stopped with Fortran run-time error {code}
match:
  - 'forrtl: severe \((?!174\)|41\)|168\))\d+\)'
  - 'forrtl: error \((63|65|72|73|74|75)\)'
capture:
  - 'forrtl: \w+ \((?<code>\d+)\)'
severity: failed
role: application
why: >-
  The application, not MPI, failed: Intel's Fortran run-time library stopped it, and the launcher
  then killed the other ranks. The application's own error, quoted here, is what to fix.
fixes:
  - text: >-
      Fix the application's own error. To see its source line, rebuild with -g -traceback -check
      all.
cases:
  - when: {message: ['severe \((9|10|17|18|19|2\d|3\d|43|47|59|64|6[67])\)']}
    title: The application could not read or write a file (Fortran error {code})
    why: >-
      The application, not MPI, failed: a file is missing, shorter than expected or in the wrong
      format, or cannot be written. The line names the unit and the file; fort.N or "Unknown" means
      that no name was given.
    fixes:
      - text: A write failed. Check that the file system and your quota have room, in bytes and in files.
        command: df -h .; df -i .; quota -s
        when: {message: ['severe \((?:28|38)\)']}
      - text: >-
          Fix the application's own error: check that input file's name, path and contents (namelist
          entries, number formats), and the command-line arguments.
      - text: >-
          Check that every node sees the working folder and may write there, and that an earlier
          step wrote the file completely.
      - text: >-
          Standard input (unit 5) reaches only rank 0: read it there and broadcast, or pass the
          input by file name.
        when: {message: ['unit (5|-4),|stdin']}
  - when: {message: ['floating|divide']}
    title: The application computed an invalid number (Fortran error {code})
    why: >-
      The application, not MPI, failed: it divided by zero, overflowed, or used a NaN, and was built
      to stop there. Bad input, an unset variable or an unstable time step is the usual cause.
    fixes:
      - text: >-
          Fix the application's own error: check the input and the time step. To see the source
          line, rebuild with -g -traceback.
sources:
  - https://www.intel.com/content/www/us/en/docs/fortran-compiler/developer-guide-reference/2024-1/runtime-message-display-and-format.html
examples:
  - text: 'forrtl: severe (29): file not found, unit 11, file /home/ann/run/grid.dat'
    expect: failed
    fix: input file
  - text: 'forrtl: severe (408): fort: (2): Subscript #1 of the array U has value 11'
    expect: failed
  - text: 'forrtl: error (78): process killed (SIGTERM)'
    expect: silent
