title: "Not read: {names|some columns}"
raised-by: LeftOut
severity: harmless
why: >
  weft does not know what these columns, loops or fields measure, or they hold no plain number. The
  report lacks them, and its other figures are not affected.
fixes:
  - text: Take them from the file itself. In a result file, write a number as 1234.5.
sources:
  - docs/report.md
