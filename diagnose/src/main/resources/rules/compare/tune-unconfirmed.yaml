title: "The launches within the budget do not decide on {what}"
raised-by: Advice
severity: undecided
why: >
  What leads among many noisy launches has often just been lucky, so weft advises only what fresh
  launches confirm. That takes six or more of it and of the defaults, all of which must succeed.
fixes:
  - text: Allow a larger --budget, or make a launch shorter.
sources:
  - docs/tune.md
