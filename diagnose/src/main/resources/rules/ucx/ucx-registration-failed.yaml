title: The adapter could not register a buffer
match:
  - _reg_mr\(address=[^)]{0,120}\) failed
  - failed to register address 0x
  - failed to register user buffer
severity: failed
why: >-
  The adapter must pin a buffer before it sends from it, and the kernel refused. The buffer is not
  all valid, writable memory (a wrong count, a constant, a mapped file, GPU memory), or a limit on
  locked memory was reached.
fixes:
  - text: >-
      Check the buffer and count that the application passes. For a constant or a mapped file, send
      a copy.
  - text: >-
      Set ulimit -l unlimited for the ranks. If the program uses huge pages, also set
      RDMAV_HUGEPAGES_SAFE=1.
    command: mpirun sh -c 'ulimit -l'
    first: {errno: [ENOMEM, EAGAIN, EPERM]}
  - text: >-
      For GPU memory, load nvidia_peermem (or amdgpu's peer memory support), or stage it through the
      host.
    env: {UCX_IB_GPU_DIRECT_RDMA: 'n'}
cases:
  - when: {any: [{log: ['failed to register address \w+ (\((cuda|rocm)|mem_type bit 0x[248]\b)']}, {sign: [gpu]}]}
    title: The adapter could not register a GPU buffer
    why: >-
      To send straight from GPU memory the adapter needs GPUDirect RDMA: a peer-memory or dmabuf
      driver, a GPU that supports it, and room in the GPU's BAR1 window. One of them is missing, or
      UCX took the buffer for host memory.
    fixes:
      - text: Stage GPU buffers through the host.
        env: {UCX_IB_GPU_DIRECT_RDMA: 'n'}
      - text: >-
          For the direct path, have an admin load nvidia_peermem (or amdgpu's peer memory support),
          and check the BAR1 size in nvidia-smi -q. GeForce cards have no GPUDirect RDMA.
        command: lsmod | grep peer
      - text: >-
          Use a UCX built --with-cuda or --with-rocm, keep cuda or rocm in UCX_TLS, and turn off the
          cache of memory types.
        env: {UCX_MEMTYPE_CACHE: 'n'}
sources:
  - openucx/ucx src/uct/ib/base/ib_md.c
  - openucx/ucx src/ucp/core/ucp_mm.c
examples:
  - text: 'ib_md.c:282  UCX  ERROR ibv_reg_mr(address=0x401000, length=65536, access=0xf) failed: Bad address'
    expect: failed
  - text: 'ucp_mm.c:70   UCX  ERROR failed to register address 0x7f0000200000 (cuda) length 65536 on md[4]=mlx5_0: Input/output error'
    expect: failed
    fix: nvidia_peermem
  - text: ib_md.c:290  UCX  TRACE ibv_reg_mr(address=0x401000, length=65536, access=0xf) took 0.02 ms
    expect: silent
