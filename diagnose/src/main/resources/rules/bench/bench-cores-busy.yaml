title: Other work took the ranks' cores, so the timings are too slow
raised-by: CoreContention
severity: degraded
role: symptom
why: >
  The kernel kept a rank waiting for a core for more than a tenth of the time that was measured.
  Another process runs there, or two ranks are bound to the same core.
fixes:
  - text: Measure on hosts that you have to yourself.
    when: {sign: [slurm]}
    command: salloc --exclusive -N2 weft bench
  - text: See what else runs, and measure when it has ended.
    command: ps -eo pcpu,psr,user,comm --sort=-pcpu | head
sources:
  - docs/bench.md
