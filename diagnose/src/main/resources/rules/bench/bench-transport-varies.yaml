title: The transport was not the same in every launch
raised-by: LaunchResults
severity: undecided
why: >
  A result's launches then measured different things, and its median belongs to neither. The result
  names the transport of its first launch.
fixes:
  - text: Choose one transport with --via, and measure again.
    command: weft bench --via rdma ...
sources:
  - docs/bench.md
