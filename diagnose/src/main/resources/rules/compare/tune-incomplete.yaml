title: The search had not finished when this was saved
raised-by: Judge
severity: undecided
why: >
  The result holds every candidate that was tried up to then. None is advised, because only fresh
  launches at the end of a search tell a gain from luck.
fixes:
  - text: Run it again, with a --budget that ends before the job's time limit.
sources:
  - docs/tune.md
