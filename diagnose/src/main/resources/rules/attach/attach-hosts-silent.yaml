title: '{silent|Some} of the {hosts|job''s} hosts gave no answer'
raised-by: Attach
severity: undecided
explains: [attach-no-ranks, attach-ranks-elsewhere]
why: >
  weft starts a small agent on each host, with srun under Slurm and with mpirun otherwise. For that,
  weft and its Java must be at the same paths on every host. A host that hangs does not answer
  either.
fixes:
  - text: Log in to one of the job's hosts, and attach to a rank there with --pid.
    command: weft attach --pid PID
