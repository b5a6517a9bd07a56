title: The link between {ends} is slow
raised-by: SlowLinks
severity: degraded
why: >
  It stayed slow when it was measured alone, next to a healthy link, in most launches. Both hosts
  have normal links to the others, so look between them: at the route, and the cables between
  switches.
fixes:
  - text: See which path the two take.
    command: weft doctor --hosts {pair}
sources:
  - docs/bench.md
