title: The probe hung {detail}
raised-by: RunProblemCheck
severity: failed
role: symptom
why: >
  weft's probe needs a few seconds. Most often a rank waits for a connection over an interface
  that does not reach its peer, or that a firewall blocks.
fixes:
  - text: Let weft try the settings that could help.
    command: weft doctor --fix
  - text: If the hosts are merely very slow, allow more time.
    command: weft doctor --timeout 5m
