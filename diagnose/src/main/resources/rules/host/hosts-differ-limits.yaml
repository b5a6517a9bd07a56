title: The hosts have different limits on {subject}
raised-by: OutlierHostsCheck
severity: harmless
why: >
  Ranks inherit their limits from the daemon or shell that starts them, so a larger job may fail
  on some hosts only.
fixes:
  - text: >
      Set the limit alike in the batch daemon's unit and in /etc/security/limits.conf on every
      host.
sources:
  - SchedMD/slurm doc/html/faq.shtml
