title: '{findings|Findings} left out by --suppress'
raised-by: Suppressions
severity: harmless
why: These lines of the file matched, so those findings do not count for the verdict.
fixes:
  - text: Nothing is needed. To see them, run without --suppress.
