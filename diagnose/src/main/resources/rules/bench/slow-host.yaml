title: "{name} is slow to the other hosts"
raised-by: SlowLinks
severity: degraded
why: >
  Its links stayed slow when each was measured alone, next to a healthy link, in most launches. So
  the fault is the host's own: its adapter, PCIe slot, cable, switch port or settings. Every job
  that includes it waits for it.
fixes:
  - text: Compare its link rate, PCIe width and settings with those of a healthy host.
    command: weft doctor --hosts {name},SOUND_HOST
  - text: Until it is repaired, keep jobs off it; in Slurm with --exclude={name}.
sources:
  - docs/bench.md
