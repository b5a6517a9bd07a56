title: The limit on open files is too low for a rank on every CPU
raised-by: LimitsCheck
severity: harmless
why: >
  This job fits. With a rank on every CPU, the launcher's pipes or a rank's TCP connections would
  need about {needed} files.
fixes:
  - text: >
      Raise the soft limit to the hard limit where the ranks start. An admin can raise the hard
      limit with LimitNOFILE in the batch daemon's unit.
    command: ulimit -n "$(ulimit -Hn)"
sources:
  - open-mpi/ompi opal/mca/btl/tcp/btl_tcp_endpoint.c
  - SchedMD/slurm etc/slurmd.service.in
