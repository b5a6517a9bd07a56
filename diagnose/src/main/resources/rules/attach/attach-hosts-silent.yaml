title: '{silent|Some} of the {hosts|job''s} hosts gave no answer'
raised-by: Attach
severity: undecided
explains: [attach-no-ranks, attach-ranks-elsewhere]
why: >
  weft starts a small agent on each host, by srun in Slurm and else by mpirun. It needs weft and its
  Java under the same paths there. A host that hangs does not answer either.
fixes:
  - text: Log in to one of the job's hosts, and name a rank there.
    command: weft attach --pid PID
