title: The limit on open files is too low for this job
raised-by: LimitsCheck
severity: degraded
why: >
  The launcher holds four files for each rank on its host, and over TCP a rank holds one for each
  peer that it talks to. This job may need about {needed}.
fixes:
  - text: >
      Raise the soft limit to the hard limit where the ranks start. An admin can raise the hard
      limit with LimitNOFILE in the batch daemon's unit.
    command: ulimit -n "$(ulimit -Hn)"
sources:
  - open-mpi/ompi opal/mca/btl/tcp/btl_tcp_endpoint.c
  - SchedMD/slurm etc/slurmd.service.in
examples:
  - text: |
      open files                      (-n) 32
    expect: degraded
  - text: |
      open files                      (-n) 1024
    expect: silent
