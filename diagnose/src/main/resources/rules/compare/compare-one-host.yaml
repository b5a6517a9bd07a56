title: "One host cannot show what {name} does"
raised-by: IgnoredSettings
severity: undecided
why: >
  It acts on messages that go through a network. All ranks ran on one host and sent through shared
  memory, so the figures say nothing about a job on several hosts.
fixes:
  - text: Compare between two hosts.
    command: weft compare --hosts HOST1,HOST2 ...
sources:
  - docs/compare.md
