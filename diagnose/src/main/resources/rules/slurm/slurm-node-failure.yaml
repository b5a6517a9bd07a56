title: Slurm lost {node|one of the job's nodes}
match:
  - 'State[\s:=]{1,30}NODE_FAIL'
  - DUE TO NODE FAILURE
  - 'error: Node failure on'
  - Job killed due node failure
capture:
  - Node failure on (?<node>[\w.-]{1,40})
severity: failed
why: >-
  A node crashed, rebooted or stopped answering Slurm, which then ended the job. The lost
  connections that MPI reports follow from that. A node that runs out of memory can look the same.
fixes:
  - text: >-
      Submit again, with --exclude for that node, and tell the admin. This shows the reason that
      Slurm recorded.
    command: sinfo -R
  - text: >-
      If it recurs on other nodes, check the job's memory use, and have an admin read slurmctld.log
      and the node's slurmd.log and dmesg.
sources:
  - SchedMD/slurm src/srun/allocate.c
  - SchedMD/slurm src/slurmd/slurmstepd/req.c
examples:
  - text: 'srun: error: Node failure on node2'
    expect: failed
  - text: '-k, --no-kill  do not kill job on node failure'
    expect: silent
