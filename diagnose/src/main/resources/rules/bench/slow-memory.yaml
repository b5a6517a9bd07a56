title: "{name} has only {share} of its peers' memory bandwidth"
raised-by: SlowMemory
severity: degraded
why: >
  Hosts with the same processor ran the same test of memory bandwidth much faster. The usual causes
  are a missing or failed memory module, modules in the wrong slots, or a BIOS setting. A job that
  is limited by memory bandwidth waits for this host.
fixes:
  - text: As root, list the memory modules and their speed there and on a sound host, and compare.
    command: dmidecode --type memory
  - text: Until it is repaired, keep jobs off it; in Slurm with --exclude={name}.
sources:
  - docs/doctor.md
