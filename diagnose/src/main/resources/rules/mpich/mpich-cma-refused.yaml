title: A rank may not read another rank's memory
match:
  - Cannot read from remote process
  - process_vm_readv failed
  - 'process_vm_readv: Operation not permitted'
  - 'process_vm_readv: No such process'
  - 'MPIDI_CH3I_SMP_readv_rndv\w*\(\d+\)\.*: CMA'
  - 'CMA: \(\w+\) process_vm_readv'
  - 'I_MPI_SHM_CMA=\d CMA is not available'
severity: failed
why: >-
  Large messages within a node are copied straight from the sender's memory (CMA), which needs the
  right to trace that process. Containers deny it, above all with one namespace for each rank, and
  so does kernel.yama.ptrace_scope above 0.
fixes:
  - text: With Intel MPI 2018 or older, copy through shared memory.
    env: {I_MPI_SHM_LMT: shm}
    when: {message: [Cannot read from remote]}
  - text: Copy through shared memory.
    env: {I_MPI_SHM_CMA: '0'}
    when: {message: [I_MPI_SHM_CMA]}
  - text: Copy through shared memory. MVAPICH2 reads the first name, MVAPICH 3 the second.
    env: {MV2_SMP_USE_CMA: '0', MVP_SMP_USE_CMA: '0'}
    when:
      any: [{stack: [MVAPICH]}, {message: ['CMA: ']}]
      not: {stack: [MVAPICH], version: '>=4'}
  - text: With Cray MPICH, copy through shared memory.
    env: {MPICH_SMP_SINGLE_COPY_MODE: NONE}
    when: {all: [{message: ['process_vm_readv: ']}, {not: {message: ['CMA: ']}}]}
  - text: With MPICH, copy through shared memory.
    env: {MPIR_CVAR_CH4_CMA_ENABLE: '0'}
    when: {message: [process_vm_readv failed]}
  - text: >-
      In a container, let the ranks share the same PID namespace and user namespace, and add
      --cap-add=SYS_PTRACE.
    first: {sign: [container], not: {message: [I_MPI_SHM_CMA, 'Cannot read from remote']}}
  - text: Have the administrator allow tracing.
    command: sudo sysctl kernel.yama.ptrace_scope=0
explains: [mpich-assertion-failed]
sources:
  - pmodels/mpich src/mpid/ch4/shm/ipc/cma/cma_post.h
  - https://github.com/apptainer/singularity/issues/1571
examples:
  - text: 'dcp_recv(170): Internal MPI error! Cannot read from remote process'
    expect: failed
    fix: I_MPI_SHM_LMT
  - text: 'copy_iovs(180): process_vm_readv failed (errno 1)'
    expect: failed
    fix: MPIR_CVAR_CH4_CMA_ENABLE
  - text: checking for process_vm_readv... yes
    expect: silent
