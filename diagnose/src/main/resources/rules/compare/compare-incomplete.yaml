title: The comparison had not finished when this was saved
raised-by: CompareVerdict
severity: undecided
why: >
  The file holds every launch that had ended by then.
fixes:
  - text: Run the same command again with --resume.
sources:
  - docs/compare.md
