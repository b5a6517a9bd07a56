title: 'The adapter refused a transfer: {error|a memory access error}'
match:
  - ib_mlx5_log\.c:\d+.{0,20}(Local (protection|length|access|QP operation)|Remote (access|op)|Invalid request)
  - '\(synd 0x(1|2|4|11|12|13|14) vend 0x'
  - 'send completion with error: (local|remote) (protection|length|access|operation|invalid|QP)'
capture:
  - '(?<error>(local|remote) (protection|length|access|operation)( error)?)'
lines: 1
severity: failed
why: >-
  The adapter was told to use memory that is not registered, or no longer is. Either a buffer or
  window was freed or overrun while in use, the peer had died, or UCX's cache of registrations
  missed that memory was unmapped.
fixes:
  - text: >-
      Check that each buffer lives until its MPI_Wait, that one-sided accesses stay inside their
      window, and that no rank died earlier.
  - text: >-
      Test without the caches; before UCX 1.16, also set UCX_IB_REG_METHODS=direct. If that cures it,
      upgrade UCX.
    env: {UCX_RCACHE_ENABLE: 'n', UCX_MEMTYPE_CACHE: 'n'}
  - text: >-
      For GPU buffers, test without GPUDirect RDMA. If that cures it, have an admin turn off PCIe
      ACS and the IOMMU.
    env: {UCX_IB_GPU_DIRECT_RDMA: 'n'}
    when: {sign: [gpu]}
  - text: >-
      Update UCX, the driver and the adapter's firmware. Until then, try UCX_TLS=ud, which
      uses no remote memory access.
explains: [rdma-completion-error]
sources:
  - openucx/ucx src/uct/ib/mlx5/ib_mlx5_log.c
  - openucx/ucx src/uct/ib/rc/verbs/rc_verbs_iface.c
examples:
  - text: ib_mlx5_log.c:171  Remote access error on mlx5_0:1/IB (synd 0x13 vend 0x88 hw_synd 0/0)
    expect: failed
  - text: ib_mlx5_log.c:325  UCX  DATA QP 0x11 [001] SEND
    expect: silent
