title: "{work} cannot show what {name} does"
raised-by: SettingsReview
severity: undecided
why: >
  The setting acts on {subject}, and this work has none. Its figures would be the same whatever the
  setting does to a real job.
fixes:
  - text: Compare with a benchmark that has {subject}.
    command: weft compare {better} --try ...
sources:
  - docs/compare.md
