title: The job was ended from outside
role: aftermath
signals: [SIGTERM, SIGINT, SIGHUP]
match:
  - 'State[\s:=]{1,30}CANCELLED'
  - 'job deleted at request'
  - 'process killed \(SIGTERM\)'
  - 'signal:? (?:15 \(Terminated|2 \(Interrupt|1 \(Hangup)'
  - 'CANCELLED AT \d{4}'
  - Job step aborted
  - forcing job termination
  - Force Terminated
  - 'srun: error: \S+ tasks? [\d,-]+: Terminated'
  - 'srun: Terminating (?:job step|StepId)'
  - Sending Ctrl-C to processes
  - Press Ctrl-C again
  - 'mpirun: (?:killing job|Forwarding signal (?:2|15)\b)'
  - 'forrtl: error \((?:69|78)\)'
severity: failed
why: >
  These lines follow when a launcher cleans up after another rank's death, when the scheduler ends a
  job, or when someone cancels one that hangs. The reason is not in this text.
fixes:
  - text: Look for the first error further up, in the application's own log files, and in the scheduler's record of the job.
  - text: If the job hung, see whether two ranks can talk.
    command: weft doctor --hosts NODE1,NODE2
sources:
  - SchedMD/slurm src/slurmd/slurmstepd/req.c
examples:
  - {text: "forrtl: error (78): process killed (SIGTERM)", expect: failed}
  - {text: "slurmstepd: error: *** STEP 7.0 ON n1 CANCELLED AT 2024-02-02T10:00:00 ***", expect: failed}
  - {text: "job terminated normally", expect: silent}
