title: The hosts have different versions of {subject}
raised-by: OutlierHostsCheck
severity: degraded
why: >
  Ranks exchange addresses and messages in that library's own format, and its defaults change
  between versions. A mixed job may fail to connect.
fixes:
  - text: Install the same version everywhere, or leave the hosts that differ out of the job.
sources:
  - openucx/ucx src/ucp/wireup/address.c
