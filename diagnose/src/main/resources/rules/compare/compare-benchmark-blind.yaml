title: "{work} cannot show what {name} does"
raised-by: IgnoredSettings
severity: undecided
why: >
  The setting affects {subject}, and this benchmark uses none. Its results would be the same
  whatever the setting does to a real job.
fixes:
  - text: Compare with a benchmark that uses {subject}.
    command: weft compare {better} --try ...
sources:
  - docs/compare.md
