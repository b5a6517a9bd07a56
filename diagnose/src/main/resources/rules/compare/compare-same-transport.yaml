title: "{arms} used one and the same transport: {transport}"
raised-by: Caveats
severity: harmless
why: >
  The counters of their launches show that the data took the same way. Whatever the figures say, they
  do not compare one transport with another.
sources:
  - docs/compare.md
