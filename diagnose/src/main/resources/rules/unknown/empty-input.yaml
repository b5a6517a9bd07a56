title: The input is empty
raised-by: Explain
severity: undecided
why: >
  There is nothing to judge. MPI writes its messages to stderr, which a pipe does not carry. A job
  that printed nothing at all may have hung while it started.
fixes:
  - text: Give weft both stdout and stderr.
    command: mpirun ... 2>&1 | weft explain
  - text: If the job printed nothing, see whether two ranks can talk.
    command: weft doctor --hosts NODE1,NODE2
