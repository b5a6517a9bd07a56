title: UCX could not copy straight from another rank's memory
match:
  - process_vm_(readv|writev)\(pid=\d+.{0,200}returned -1
  - cma_ep\.c:\d+.{0,40}process_vm_(readv|writev)
severity: failed
why: >-
  UCX moves large messages inside a node with process_vm_readv, which needs the right to trace the
  other process. A container, a user namespace for each rank, or kernel.yama.ptrace_scope withholds
  that right.
fixes:
  - text: Leave that transport out; ranks still share memory.
    env: {UCX_TLS: '^cma'}
  - text: >-
      Grant the right: docker run --cap-add=SYS_PTRACE, apptainer --sharens, or
      kernel.yama.ptrace_scope=0.
cases:
  - when: {message: [Bad address]}
    why: >-
      The kernel found no ordinary memory at a buffer's address. Either it is GPU memory that UCX
      did not recognise, or the application gave MPI a buffer that is too short or was freed before
      the transfer ended.
    fixes:
      - text: >-
          For GPU buffers, use a UCX built --with-cuda or --with-rocm, keep cuda_copy or rocm_copy
          in UCX_TLS, and turn off the cache of memory types.
        env: {UCX_MEMTYPE_CACHE: 'n'}
      - text: >-
          Otherwise check the counts, and that each buffer lives until its MPI_Wait.
          AddressSanitizer or valgrind finds such faults.
      - text: 'To test without this transport:'
        env: {UCX_TLS: '^cma'}
  - when: {message: [No such process]}
    why: >-
      The other process was not found. Either it had already died, or it runs in another PID
      namespace, as with one container for each rank.
    fixes:
      - text: Look above for the rank that failed first, and for an out-of-memory kill.
      - text: In containers, share the PID namespace (--pid=host), or leave this transport out.
        env: {UCX_TLS: '^cma'}
sources:
  - openucx/ucx src/uct/sm/scopy/cma/cma_ep.c
examples:
  - text: 'cma_ep.c:81   process_vm_readv(pid=77 {0x7f10,65536}-->{0x7f20,65536}) returned -1: Operation not permitted'
    expect: failed
    fix: SYS_PTRACE
  - text: cma_ep.c:113  UCX  ERROR process_vm_readv delivered 0 instead of 65536, error message Bad address
    expect: failed
    fix: '--with-cuda'
  - text: checking for process_vm_readv... yes
    expect: silent
