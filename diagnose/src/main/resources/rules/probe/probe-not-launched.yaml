title: The launcher could not start a job on these hosts
raised-by: RunProblemCheck
severity: failed
role: symptom
why: >
  Not even a program that never calls MPI came up on all of them, so the fault lies with the
  launcher, ssh or the scheduler, and not with the transport.
fixes:
  - text: Print the launcher's command, and try it with hostname as the program.
    command: weft run --dry-run --hosts HOSTS -- hostname
