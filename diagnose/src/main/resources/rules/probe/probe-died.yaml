title: The probe died {detail}
raised-by: RunProblemCheck
severity: failed
role: symptom
why: >
  weft's probe only exchanges messages between two ranks, so other programs will fail in the same
  way. A rank that leaves early is a failure even where the launcher exits 0.
fixes:
  - text: Let weft try the settings that could help.
    command: weft doctor --fix
