title: Intel MPI's shared-memory collectives failed an internal check
stack: Intel MPI
match:
  - 'ch4_shm_coll(?:_\w+)?\.[ch] at line'
severity: failed
why: >-
  Collectives within a node take their buffers from a shared heap of fixed size. The check fails
  when that is used up, as with many communicators or many ranks on a node, and in some releases
  when ranks are placed unevenly.
fixes:
  - text: Enlarge the heap (megabytes for each rank).
    env: {I_MPI_SHM_HEAP_VSIZE: '>=8192'}
  - text: >-
      Build the collectives from ordinary messages; I_MPI_FABRICS=ofi bypasses shared memory
      altogether.
    env: {I_MPI_COLL_INTRANODE: pt2pt}
  - text: Upgrade to a newer Intel MPI, and free communicators that are no longer used.
explains: [mpich-assertion-failed]
sources:
  - Intel MPI 2021.17, the texts in libmpi.so and mpiexec.hydra
  - https://github.com/SeisSol/SeisSol/issues/691
examples:
  - text: |
      Assertion failed in file ../../src/mpid/ch4/src/intel/ch4_shm_coll.c at line 2100: shm_addr
    expect: failed
    fix: I_MPI_SHM_HEAP_VSIZE
  - text: compiling ch4_shm_coll.c
    expect: silent
