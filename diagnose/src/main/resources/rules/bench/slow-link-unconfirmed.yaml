title: The link between {ends} looked slow, in one launch on busy cores
raised-by: SlowLinks
severity: undecided
why: >
  Two ranks that wait for a core can look like a slow link for as long as a launch takes. It takes
  several launches, or idle hosts, to tell the two apart.
fixes:
  - text: Survey again with more launches.
    command: weft bench links --launches 3 --hosts HOSTS
sources:
  - docs/bench.md
