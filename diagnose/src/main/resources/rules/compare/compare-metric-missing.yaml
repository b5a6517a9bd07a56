title: The program printed no figure above 0 that --metric matches
raised-by: Program
severity: failed
why: >
  It exited with status 0, but a launch without its figure is no sample. A ratio needs figures
  above 0.
fixes:
  - text: Run it once with these settings, and look at what it prints.
    command: weft run --with SETTINGS -- PROGRAM
sources:
  - docs/compare.md
