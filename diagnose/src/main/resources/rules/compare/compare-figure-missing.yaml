title: Some of the work gave no ratio
raised-by: Conclusion
severity: undecided
why: >
  The launches ended well, but a ratio needs a figure above 0 from both arms. A benchmark skips a size
  whose buffers do not fit a host's memory, and memory may measure no growth at all.
fixes:
  - text: Run the benchmark alone, which says what it skips.
    command: weft bench NAME --sizes SIZES
sources:
  - docs/compare.md
