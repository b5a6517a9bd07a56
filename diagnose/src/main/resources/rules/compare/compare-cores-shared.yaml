title: The ranks did not have their cores to themselves
raised-by: Caveats
severity: harmless
why: >
  Other work took the cores, or there are more ranks than cores. The random order keeps that from
  favouring an arm, but the ratios are valid only for hosts as crowded as these were.
fixes:
  - text: Measure on hosts that you have to yourself.
    when: {sign: [slurm]}
    command: salloc --exclusive -N2 weft compare ...
sources:
  - docs/compare.md
