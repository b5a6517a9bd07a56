title: "The launches do not decide {figures}"
raised-by: CompareVerdict
severity: undecided
why: >
  Either there are too few launches for a confidence interval, or the interval includes differences
  both smaller and larger than the margin of {margin}. More launches narrow it, and so do hosts that
  run nothing else.
sources:
  - docs/compare.md
