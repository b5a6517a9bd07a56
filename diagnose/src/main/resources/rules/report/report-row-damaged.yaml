title: A row of a benchmark's table is damaged and was left out
raised-by: RowReader
severity: undecided
why: >
  The line stands in the table, but it is cut short, holds something other than figures, or repeats
  a size. The job may have been stopped there, or another process wrote into the line. Every other
  row is in the report.
fixes:
  - text: Mend or delete the line, or run the benchmark again with its output in a file of its own.
sources:
  - docs/report.md
