title: Data arrived changed
raised-by: RunProblemCheck
severity: failed
why: >
  A message of 4 MiB differed from what was sent. Results computed over this path cannot be
  trusted; suspect memory, an adapter or its firmware.
fixes:
  - text: Take the hosts out of service, and see whether another transport delivers the data intact.
    command: weft doctor --via tcp
