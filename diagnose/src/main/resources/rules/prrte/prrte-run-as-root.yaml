title: mpirun refuses to run as root
stack: Open MPI
match:
  - has detected an attempt to run as root
  - 'Running as root is \S*strongly\S* discouraged'
severity: failed
why: >-
  No rank was started. It is a safeguard, met mostly in containers and CI, where root is the default
  user.
fixes:
  - text: Run as an ordinary user, without sudo; in a Dockerfile, add a USER line.
  - text: >-
      In a container or a CI job, pass --allow-run-as-root to mpirun. Elsewhere run as an ordinary
      user, without sudo.
    first: {}
  - text: Where you cannot change the command, set both variables (Open MPI 4.0 or later).
    env: {OMPI_ALLOW_RUN_AS_ROOT: '1', OMPI_ALLOW_RUN_AS_ROOT_CONFIRM: '1'}
    when: {not: {version: <4}}
sources:
  - open-mpi/ompi orte/orted/orted_submit.c
examples:
  - text: mpirun has detected an attempt to run as root.
    expect: failed
  - text: mpirun --allow-run-as-root -n 2 ./app
    expect: silent
