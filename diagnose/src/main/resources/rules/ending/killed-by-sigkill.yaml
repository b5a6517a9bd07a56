title: A rank was killed by signal 9, most likely for lack of memory
role: ending
signals: [SIGKILL]
match:
  - exited on signal 9\b
  - 'KILLED BY SIGNAL: 9\b'
  - '= EXIT CODE: 9\b'
  - 'srun: error: \S+ tasks? [\d,-]+: Killed'
severity: failed
why: >
  Signal 9 comes from outside the program. With no other error before it, the sender is most often
  the kernel's out-of-memory killer, else a scheduler that enforces a limit. Launchers also kill the
  other ranks this way, so if this is only a part of the output, look further up.
fixes:
  - text: See whether the node ran out of memory.
    command: dmesg -T | grep -i -E 'oom|killed process'
    when: {not: {sign: [slurm]}}
  - text: See whether the job ran out of memory.
    command: sacct -j JOBID -o JobID,State,MaxRSS,ReqMem
    when: {sign: [slurm]}
  - text: Give each rank more memory - fewer ranks per node, more nodes, a higher --mem - or reduce the problem size.
  - text: If memory was ample, look for the application's own error in its log files.
cases:
  - when: {any: [{sign: [explained]}, {fired: [mpi-abort, segmentation-fault, rank-aborted]}]}
    title: Other ranks were killed with signal 9
    why: The launcher or the scheduler does this when a job has failed or has met its limit.
    fixes:
      - text: Fix the failure that came first.
explains: [rank-exited-nonzero]
sources:
  - openpmix/prrte src/runtime/prte_quit.c
  - pmodels/mpich src/pm/hydra/mpiexec/pmiserv_cb.c
examples:
  - {text: "prterun noticed that process rank 2 with PID 77 on node n4 exited on signal 9 (Killed).", expect: failed, fix: dmesg}
  - {text: "=   EXIT CODE: 137", expect: failed}
  - {text: "srun: error: n4: tasks 0-3: Killed", expect: failed, fix: sacct}
  - {text: "=   EXIT CODE: 99", expect: silent}
