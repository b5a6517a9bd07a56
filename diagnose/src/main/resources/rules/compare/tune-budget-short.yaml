title: "The budget ran out before weft could test {left}"
raised-by: TuneVerdict
severity: harmless
why: >
  The answer holds for what was tried. The likeliest candidates come first, but a later one may be
  better still.
fixes:
  - text: Allow a larger --budget, or measure fewer --sizes.
sources:
  - docs/tune.md
