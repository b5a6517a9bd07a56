title: /dev/shm has no room for UCX's shared memory
match:
  - Not enough memory to write total of
  - 'uct_iface_open\(posix/memory\d?\) failed: Out of memory'
  - 'bytes using md posix for \w+: Out of memory'
  - mm_posix\.c:\d+ UCX ERROR.{0,160}No space left on device
severity: failed
why: >-
  Each rank keeps several megabytes of receive buffers in /dev/shm, which is too small or full.
  Docker and Kubernetes give a container only 64 MB of it. A bus error that follows has the same
  cause.
fixes:
  - text: >-
      Enlarge /dev/shm: docker run --shm-size=8g (or --ipc=host); in Kubernetes, mount an emptyDir
      with medium Memory there.
  - text: 'On a plain host, free space in /dev/shm: delete the segments that your dead jobs left.'
    command: df -h /dev/shm; ls -l /dev/shm
  - text: Have UCX use System V segments, which do not live in /dev/shm.
    env: {UCX_TLS: '^posix'}
explains: [system-disk-full, ucx-pool-exhausted]
sources:
  - openucx/ucx src/uct/sm/mm/posix/mm_posix.c
examples:
  - text: mm_posix.c:140  UCX  ERROR Not enough memory to write total of 4292720 bytes.
    expect: failed
  - text: uct_mem.c:106  UCX  TRACE allocated 4292720 bytes using md posix
    expect: silent
