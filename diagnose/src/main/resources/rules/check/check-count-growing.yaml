title: Open {kind|request}s of {site|a call} keep growing
raised-by: Leaks
severity: degraded
why: >
  Step after step, the program made more of them than it released, and the count never fell back.
  Memory then grows with the length of the run. A count that is high and steady is no fault.
fixes:
  - text: Complete or free in each step what that step makes, or limit how many may be open.
