title: A benchmark found its own data wrong
raised-by: PrintedTables
severity: failed
explains: [application-failed]
why: >
  Its check of the buffers failed, so its figures describe a computation that went wrong. Suspect
  the compiler's options, the memory, or the transport.
fixes:
  - text: See whether weft's own benchmarks, which verify their data, fail on the same hosts.
    command: weft bench
sources:
  - docs/report.md
