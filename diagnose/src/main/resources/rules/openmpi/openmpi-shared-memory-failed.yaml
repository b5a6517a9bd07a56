title: A system call failed while setting up shared memory
stack: Open MPI
match:
  - A system call failed during (vader |sm BTL |smcuda BTL )?(shared memory|initialization)
  - 'System call: (unlink|open|mmap|ftruncate|shmget|shm_open)\(2\)'
help:
  - help-opal-shmem-mmap.txt / sys call fail
  - help-opal-shmem-posix.txt / sys call fail
  - help-btl-vader.txt / sys call fail
capture:
  - 'System call: (?<call>\w+)'
severity: degraded
why: >-
  {call|A call} failed on a shared-memory file. The job goes on over a slower path, or dies. Usually
  /dev/shm or the temporary folder is full, read-only or not shared by the ranks, or a process has
  too many mappings.
fixes:
  - text: >-
      Check that /dev/shm and TMPDIR are writable and have room, and delete stale segments; in
      Docker, raise --shm-size.
    command: df -h /dev/shm ${TMPDIR:-/tmp}
  - text: >-
      Put the segments in a local folder with room: --mca btl_vader_backing_directory /tmp
      (btl_sm_backing_directory in Open MPI 5; osc_sm_backing_directory for windows).
  - text: >-
      If the program makes many windows, free them (MPI_Win_free) or raise vm.max_map_count; for
      windows on disjoint communicators, update Open MPI or use --mca osc ^rdma.
    first: {log: ['MPI_Win_|osc_rdma|osc_sm']}
cases:
  - when: {near: ['unlink\(2\) \S*(vader|sm)_segment']}
    severity: harmless
    title: A shared-memory file was already gone at exit
    why: >-
      At exit, a rank tried to delete a shared-memory file that mpirun had already removed. Despite
      its wording the message has nothing to do with start-up or speed. It is common on macOS.
    fixes:
      - text: Use a short, plain temporary folder.
        env: {TMPDIR: /tmp}
      - text: >-
          Keep the files out of the folder that mpirun cleans: --mca btl_vader_backing_directory
          /tmp.
        env: {OMPI_MCA_btl_vader_backing_directory: /tmp}
      - text: Update Open MPI, or avoid the component with --mca btl self,tcp, which is slower.
  - when: {sign: [died]}
    severity: failed
explains:
  - openmpi-init-failed
sources:
  - open-mpi/ompi opal/mca/shmem/mmap/shmem_mmap_module.c
  - https://github.com/open-mpi/ompi/issues/7393
examples:
  - text: |
      A system call failed during shared memory initialization
        System call: mmap(2)
        Error:       Cannot allocate memory (errno 12)
    expect: degraded
  - text: |
      A system call failed during shared memory initialization
        System call: unlink(2) /tmp/ompi.node1.501/pid.7/1/vader_segment.node1.2cf60001.2
        Error:       No such file or directory (errno 2)
    expect: harmless
    fix: TMPDIR
  - text: 'shmem: mmap: runtime query'
    expect: silent
