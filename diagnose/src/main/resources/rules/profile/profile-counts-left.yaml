title: 'The job was not run to its end with {counts|some numbers of} ranks'
raised-by: ScalingSeries
severity: undecided
why: >
  weft was interrupted, or saved this report while the jobs were still running. The results for the
  other numbers of ranks are complete.
fixes:
  - text: >-
      Run the same command again, and give --ranks only the smallest number and those that are
      missing.
sources:
  - docs/profile.md
