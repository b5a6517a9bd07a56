title: "The launches do not decide {figures}"
raised-by: Conclusion
severity: undecided
why: >
  The launches are too few for an interval, or it reaches across the margin of {margin} and so allows
  both a difference and none. More launches narrow it, and so do hosts that run nothing else.
sources:
  - docs/compare.md
