title: A row of STREAM has no known unit and was left out
raised-by: StreamFormat
severity: undecided
why: >
  Some builds print MB/s and others GB/s, and only the head of the table says which. No head with a
  unit that weft knows stands above this row.
fixes:
  - text: Give weft the whole output, or at least the line that starts with "Function".
sources:
  - docs/report.md
