title: The program printed no figure above 0 that --metric matches
raised-by: UserProgram
severity: failed
why: >
  The program exited with status 0, but weft cannot use the launch without a measurement, and a
  ratio needs values above 0.
fixes:
  - text: Run it once with these settings, and look at what it prints.
    command: weft run --with SETTINGS -- PROGRAM
sources:
  - docs/compare.md
