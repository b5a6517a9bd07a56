title: The job used more memory than it had asked Slurm for
match:
  - 'State[\s:=]{1,30}OUT_OF_MEMORY'
  - 'OUT_OF_ME(?:MORY|\+)[\t\x20|]{1,12}0:125'
  - Detected \d+ oom.kill event
  - ': tasks? [\d,-]+: Out Of Memory'
  - Exceeded (job|step) memory limit
  - exceeded (virtual )?memory limit \(\d+\s*>\s*\d+\)
  - oom.kill events? in Step
severity: failed
why: >-
  A rank was killed because the job ran out of memory on its node. MPI did not fail: it only reports
  the death. The limit is what the job requested, which by default can be far less than the node
  has.
fixes:
  - text: >-
      Ask for more memory: raise --mem or --mem-per-cpu (--exclusive --mem=0 takes all of a node's).
      This shows what was used.
    command: sacct -j JOBID -o JobID,State,ReqMem,MaxRSS
  - text: >-
      Spread the ranks over more nodes (a lower --ntasks-per-node), or reduce the problem's size or
      the memory that each rank holds.
cases:
  - when: {message: [at some point], not: {sign: [died]}}
    severity: undecided
    why: >-
      The job's memory, file cache included, touched its limit. Slurm up to 17.02 says so even when
      nothing was killed. The job's state tells whether it finished.
explains:
  - system-oom-kill
  - ucx-retry-exceeded
  - ucx-ud-timeout
  - ucx-memory-access-error
  - ucx-cma-failed
sources:
  - SchedMD/slurm src/plugins/task/cgroup/task_cgroup_memory.c
  - SchedMD/slurm src/srun/launch.c
examples:
  - text: 'slurmstepd: error: Detected 2 oom_kill events in StepId=41.0.'
    expect: failed
    fix: '--mem'
  - text: 'srun: error: node2: tasks 4-5: Out Of Memory'
    expect: failed
  - text: 'slurmstepd: error: Exceeded step memory limit at some point.'
    expect: undecided
  - text: srun --oom-kill-step=1 ./solver
    expect: silent
