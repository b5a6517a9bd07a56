title: Some measurements gave no ratio
raised-by: CompareVerdict
severity: undecided
why: >
  The launches succeeded, but a ratio needs a figure above 0 from both arms. A benchmark skips a
  size whose buffers do not fit a host's memory, and the memory benchmark may measure no growth at
  all.
fixes:
  - text: Run the benchmark with weft bench, which says what it skips.
    command: weft bench NAME --sizes SIZES
sources:
  - docs/compare.md
