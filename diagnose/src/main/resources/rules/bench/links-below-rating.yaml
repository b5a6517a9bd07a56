title: Some links were far below their rating while all hosts were sending
raised-by: SpeedCheck
severity: undecided
why: >
  They got less than a quarter of the {expected} that {route} should give, although neighbouring
  hosts reach a normal speed. A link between switches may be faulty, or the network may be built to
  share its uplinks among many hosts.
fixes:
  - text: Probe one of these pairs by itself. If it is still slow, the network has a fault.
    command: weft doctor --hosts HOST,OTHER_HOST
sources:
  - docs/doctor.md
