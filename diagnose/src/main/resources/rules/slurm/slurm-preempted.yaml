title: Slurm took the job's nodes away
match:
  - 'State[\s:=]{1,30}PREEMPTED'
  - DUE TO PREEMPTION
  - DUE TO JOB REQUEUE
severity: failed
why: >-
  The job was preempted by one of higher priority, or put back in the queue by an admin or after a
  node's fault. Neither the program nor MPI failed.
fixes:
  - text: >-
      Submit to a partition or QOS that is not preempted, or write checkpoints and submit with
      --requeue.
  - text: See what became of the job.
    command: sacct -D -j JOBID -o JobID,State,Start,End,NodeList
sources:
  - SchedMD/slurm src/slurmd/slurmstepd/req.c
examples:
  - text: 'slurmstepd: error: *** JOB 41 ON node1 CANCELLED AT 2026-01-05T10:00:00 DUE TO PREEMPTION ***'
    expect: failed
  - text: PreemptMode=REQUEUE
    expect: silent
