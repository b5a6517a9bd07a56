title: The job reached its Slurm time limit
match:
  - 'State[\s:=]{1,30}TIMEOUT\b'
  - 'TIMEOUT[\t\x20|]{1,12}\d:\d{1,2}\b'
  - DUE TO TIME LIMIT
  - has exceeded its time limit and its allocation
  - 'srun: (error: )?Job \d+ has exceeded its time limit'
severity: failed
role: limit
why: >-
  Slurm ended the job when its time ran out; the signals and lost connections that follow come from
  that. If the output stopped long before, the job hung, and more time will not help.
fixes:
  - text: >-
      Ask for more time with --time (sinfo -o '%P %l' shows each partition's limit), or write
      checkpoints and restart.
  - text: >-
      If it hung, run weft attach the next time that it hangs, to see where the ranks wait, and test
      the network between the nodes.
    command: weft doctor --hosts NODE1,NODE2
explains: [time-limit-reached]
sources:
  - SchedMD/slurm src/slurmd/slurmstepd/req.c
examples:
  - text: 'slurmstepd: error: *** JOB 41 ON node1 CANCELLED AT 2026-01-05T10:00:00 DUE TO TIME LIMIT ***'
    expect: failed
  - text: 'slurmstepd: error: *** JOB 41 ON node1 CANCELLED AT 2026-01-05T10:00:00 ***'
    expect: silent
