title: The job was killed from outside, by {signal}
raised-by: LauncherExit
severity: failed
role: limit
why: >
  The launcher's exit status corresponds to this signal, and it did not report that any rank had
  ended. So the signal hit the launcher itself, or a program inside a rank's script. Such signals
  come from a user, a scheduler or a login node's limits, and SIGKILL also from the kernel when
  memory runs out.
fixes:
  - text: See whether the job ran into a limit of Slurm's.
    command: sacct -j JOBID -o JobID,State,Elapsed,MaxRSS,ReqMem
    when: {sign: [slurm]}
  - text: See whether this host ran out of memory.
    command: dmesg -T | grep -i -E 'oom|killed process'
  - text: On a login node, start the job inside an allocation instead.
