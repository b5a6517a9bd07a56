title: MVAPICH2 runs without its registration cache
stack: MVAPICH
match:
  - Error in initializing MVAPICH2? ptmalloc
  - Error initializing MVAPICH2 ptmalloc
  - without InfiniBand registration cache support
severity: degraded
why: >-
  MVAPICH2 must replace malloc to keep buffers registered, and another allocator came first, as
  when Python loads MPI late or the program links jemalloc. The results are right, but large
  messages between nodes are slower.
fixes:
  - text: >-
      Load the MPI library first: preload libmpi.so, or link it before libc and other allocators.
    command: export LD_PRELOAD=$(dirname "$(which mpicc)")/../lib/libmpi.so${LD_PRELOAD:+:$LD_PRELOAD}
  - text: Accept the cost and turn the cache off. MVAPICH2 reads the first name, MVAPICH 3 the second.
    env: {MV2_USE_LAZY_MEM_UNREGISTER: '0', MVP_USE_LAZY_MEM_UNREGISTER: '0'}
cases:
  - when: {message: [error stack, Error initializing]}
    severity: failed
    why: >-
      MVAPICH2 must replace malloc to keep buffers registered, and another allocator came first,
      as when Python loads MPI late. Older releases abort on that in larger jobs.
  - when: {nodes: one}
    severity: harmless
    why: >-
      The cache speeds up large messages over InfiniBand, which a job on one node does not use.
sources:
  - kumattau/mvapich2 src/mpid/ch3/channels/mrail/src/rdma/ch3_init.c
examples:
  - text: 'WARNING: Error in initializing MVAPICH2 ptmalloc library.'
    expect: degraded
    fix: LD_PRELOAD
  - text: 'WARNING: Error in initializing MVAPICH2 ptmalloc library.'
    nodes: 1
    expect: harmless
  - text: ptmalloc initialized
    expect: silent
