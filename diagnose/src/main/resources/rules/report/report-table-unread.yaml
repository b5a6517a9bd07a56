title: A benchmark began, but no row of its table could be read
raised-by: PrintedTables
severity: undecided
why: >
  The job ended before its first result, or the table has a layout that weft does not know. The
  report lacks this benchmark.
fixes:
  - text: Read the lines that follow this heading.
sources:
  - docs/report.md
