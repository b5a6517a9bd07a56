title: A rank may not open its neighbour's shared memory through /proc
match:
  - open\(file_name=/proc/\d+/fd/\d+.{0,30}failed
  - Error returned from open in attach
severity: failed
why: >-
  UCX passes shared memory between ranks as /proc/PID/fd/N. That fails when each rank has a user or
  PID namespace of its own, as with one Apptainer, Podman or Docker container for each rank, or when
  the program has setuid or capability bits.
fixes:
  - text: Have UCX pass the segments by name.
    env: {UCX_POSIX_USE_PROC_LINK: 'n'}
  - text: >-
      Put a node's ranks in one namespace: apptainer --sharens (1.3 and later), or --pid=host
      --ipc=host for Docker and Podman.
  - text: Avoid the transports that reach into another process.
    env: {UCX_TLS: '^posix,cma'}
cases:
  - when: {message: [No such file or directory]}
    why: >-
      UCX passes shared memory between ranks as /proc/PID/fd/N, and the peer's entry was not there.
      Either each rank has a PID namespace of its own (one container for each rank), or the peer had
      already exited.
explains: [ucx-shm-attach-failed]
sources:
  - openucx/ucx src/uct/sm/mm/posix/mm_posix.c
examples:
  - text: 'mm_posix.c:207  UCX  ERROR open(file_name=/proc/412/fd/31 flags=0x0) failed: Permission denied'
    expect: failed
    fix: UCX_POSIX_USE_PROC_LINK
  - text: mm_posix.c:520  UCX  DEBUG allocated posix shared memory at /proc/412/fd/31
    expect: silent
