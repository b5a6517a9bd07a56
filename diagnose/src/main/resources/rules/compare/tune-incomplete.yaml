title: The search had not finished when this was saved
raised-by: TuneVerdict
severity: undecided
why: >
  The result holds every candidate that was tried up to then. None is advised, because only the
  confirming launches at the end of a search can tell a real gain from noise.
fixes:
  - text: Run it again, with a --budget that ends before the job's time limit.
sources:
  - docs/tune.md
