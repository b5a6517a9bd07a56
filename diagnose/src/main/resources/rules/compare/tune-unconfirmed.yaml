title: "The launches within the budget do not decide on {what}"
raised-by: Judge
severity: undecided
why: >
  weft advises a setting, or stands by the defaults, only where finished launches bear that out.
  Allow for about 30: some for each candidate, and twelve or more to confirm a gain.
fixes:
  - text: Allow a larger --budget, or make a launch shorter.
sources:
  - docs/tune.md
