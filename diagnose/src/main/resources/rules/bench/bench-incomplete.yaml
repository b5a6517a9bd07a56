title: The run had not finished when this was saved
raised-by: LaunchResults
severity: undecided
why: >
  The file holds every step that was measured up to then. Its intervals rest on fewer launches than
  were planned, and each result's confidence says what that leaves.
fixes:
  - text: Run it again with more time, or with fewer --sizes or --launches.
sources:
  - docs/bench.md
