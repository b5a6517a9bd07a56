title: "A rank takes more than {limit} with every setting that was tried"
raised-by: TuneVerdict
severity: degraded
why: >
  No candidate alone brings the job under --max-memory. Memory that grows with the number of peers
  shrinks with fewer ranks.
fixes:
  - text: See how the memory grows with the job.
    command: weft bench memory --ranks 4,8,16
sources:
  - docs/tune.md
