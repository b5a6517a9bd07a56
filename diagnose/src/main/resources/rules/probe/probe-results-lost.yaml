title: The probe ran, but its results did not all come back
raised-by: RunProblemCheck
severity: undecided
why: >
  Ranks report on their standard output, and the launcher dropped or cut some of their lines.
fixes:
  - text: Run it again, without options that redirect or merge the ranks' output.
    command: weft doctor
