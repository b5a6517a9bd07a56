title: 'The job was not run to its end with {counts|some numbers of} ranks'
raised-by: Series
severity: undecided
why: >
  weft was asked to end, or saved this while the jobs still ran. The other counts have their figures.
fixes:
  - text: Run the same command again, with only the first count and those that are left in --ranks.
sources:
  - docs/profile.md
