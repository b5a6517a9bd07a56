title: "The launches within the budget do not decide on {what}"
raised-by: TuneVerdict
severity: undecided
why: >
  weft recommends a setting, or the defaults, only when enough launches support that. Allow time for
  about 30 launches: some for each candidate, and twelve or more to confirm a gain.
fixes:
  - text: Allow a larger --budget, or make a launch shorter.
sources:
  - docs/tune.md
