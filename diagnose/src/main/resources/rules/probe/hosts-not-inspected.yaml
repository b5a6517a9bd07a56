title: Some hosts ran the probe but did not report their configuration
raised-by: RunProblemCheck
severity: undecided
why: >
  Their adapters, limits and versions were not checked. The launcher may have redirected their
  output, or they hold another version of weft.
fixes:
  - text: Look at one of them by itself.
    command: weft doctor --hosts {host}
