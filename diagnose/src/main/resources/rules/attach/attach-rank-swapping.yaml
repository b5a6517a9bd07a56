title: '{ranks-are|A rank is} swapping'
raised-by: BlockingCauses
severity: degraded
why: >
  Part of its memory lies on disk and keeps being read back, which is thousands of times slower. The
  other ranks wait for it.
fixes:
  - text: Ask for more memory, or spread the ranks over more hosts.
