title: The kernel refused UCX another System V shared-memory segment
match:
  - 'shmget\(size=\d+.{0,120}failed: (No space left on device|Invalid argument|Cannot allocate memory)'
severity: failed
why: >-
  A limit of the kernel was reached, not the end of a disk: "No space left" means the number of
  segments (kernel.shmmni, usually 4096) or their total (kernel.shmall), and "Invalid argument" the
  size of one (kernel.shmmax). Many ranks on a node need many segments.
fixes:
  - text: Have UCX use POSIX shared memory instead.
    env: {UCX_TLS: '^sysv'}
  - text: >-
      Have an admin raise kernel.shmmni (32768, say), kernel.shmall or kernel.shmmax. Compare the
      limits with the use.
    command: ipcs -lm; ipcs -um
  - text: >-
      Remove the segments that your dead jobs left (ipcs -m, ipcrm), or run fewer ranks on each
      node.
explains: [system-disk-full, system-memory-refused, ucx-pool-exhausted]
sources:
  - openucx/ucx src/ucs/sys/sys.c
examples:
  - text: 'sys.c:900  UCX  ERROR shmget(size=4292608 flags=0x7b0) for mm_recv_desc failed: No space left on device'
    expect: failed
    fix: shmmni
  - text: 'sys.c:900  UCX  ERROR shmget(size=2097152 flags=0xfb0) for mm_recv_desc failed: Operation not permitted'
    expect: silent
