title: The limit on locked memory is too low for the RDMA adapter
match:
  - Please set max locked memory
  - '_create_cq\([^)]{0,30}\) failed: Cannot allocate memory'
  - '_reg_mr\([^)]{0,120}\) failed: Cannot allocate memory'
  - 'failed to create (\w+ )?QP.{0,120}: Cannot allocate memory'
  - mlx5dv_devx_umem_reg\(.{0,80}Cannot allocate memory
  - 'ibv_create_srq\(\) failed: Cannot allocate memory'
severity: failed
why: >-
  The adapter's queues and buffers must be locked in RAM, and the kernel refused to lock more. The
  node is not short of memory. What counts is the limit that the ranks inherit from slurmd, pbs_mom,
  sshd or the container, not that of your login shell.
fixes:
  - text: >-
      Set ulimit -l unlimited on every node: "* - memlock unlimited" in /etc/security/limits.conf,
      then log in again. This shows what the ranks get.
    command: mpirun sh -c 'ulimit -l'
  - text: >-
      Services ignore limits.conf, so ulimit -l unlimited fails in a batch job: give slurmd or
      pbs_mom LimitMEMLOCK=infinity in its systemd unit and restart it. In slurm.conf, set
      PropagateResourceLimitsExcept=MEMLOCK.
    first: {sign: [slurm, pbs]}
  - text: Start the container with --ulimit memlock=-1, or with the IPC_LOCK capability.
    when: {sign: [container]}
    first: {}
  - text: >-
      If the limit is already unlimited, a table of the kernel or adapter is full: raise
      vm.max_map_count, or use fewer queues with UCX_TLS=ud. In Docker, pass --ulimit
      memlock=-1.
cases:
  - when: {setting: {OMPI_MCA_pml: ob1}, sign: [ran-on], not: {setting: {OMPI_MCA_btl: uct}}}
    severity: harmless
    title: UCX could not lock memory, but this job does not send through UCX
    why: >-
      UCX opened the adapter while Open MPI tried its components, and met the limit on locked
      memory. The job asked for pml ob1 and ran on. A job that does use RDMA here will fail until
      ulimit -l is raised.
explains: [ucx-registration-failed, ucx-queue-creation-failed, ucx-pool-exhausted, rdma-memlock-low]
sources:
  - openucx/ucx src/uct/ib/base/ib_log.c
  - openucx/ucx src/uct/ib/base/ib_iface.c
  - SchedMD/slurm doc/html/faq.shtml
examples:
  - text: |
      ib_log.c:246  UCX  ERROR ibv_reg_mr(address=0x7f276ef67000, length=151552, access=0xf) failed: Cannot allocate memory. Please set max locked memory (ulimit -l) to 'unlimited' (current: 64 kbytes)
      mpool.c:226  UCX  ERROR Failed to allocate memory pool (name=ud_recv_skb) chunk: Input/output error
    expect: failed
    fix: ulimit -l unlimited
  - text: 'ib_iface.c:700  UCX  ERROR ibv_create_cq(cqe=256) failed: Cannot allocate memory'
    expect: failed
  - text: max locked memory           (kbytes, -l) unlimited
    expect: silent
