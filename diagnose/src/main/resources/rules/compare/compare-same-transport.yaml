title: "{arms} used one and the same transport: {transport}"
raised-by: Caveats
severity: harmless
why: >
  The traffic counters show that these arms sent their data the same way, so their results do not
  compare one transport with another.
sources:
  - docs/compare.md
