title: Open {kind|request}s of {site|a call} keep growing
raised-by: Leaks
severity: degraded
why: >
  Throughout the run, the program created more of them than it released, so its memory use grows the
  longer it runs. A number that is high but steady would not be reported.
fixes:
  - text: Complete or free them in the iteration that creates them, or limit how many may be open.
