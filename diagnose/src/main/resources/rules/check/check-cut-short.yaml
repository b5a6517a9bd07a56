title: The job ended before its ranks had finished, so leaks were not judged
raised-by: Review
severity: undecided
why: A request that is open in the middle of a run may yet be completed.
fixes:
  - text: Check a run that comes to its end.
    command: weft run --check -- PROGRAM
