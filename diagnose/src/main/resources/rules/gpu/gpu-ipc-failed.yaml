title: A rank could not map the GPU memory of its neighbour
match:
  - cuIpcOpenMemHandle\(.{0,160}failed
  - failed to open ipc mem handle
  - Failed to create ipc for
  - fail to attach ipc mem
severity: failed
why: >-
  Ranks of one node exchange GPU buffers through IPC handles. That needs each rank to see the
  other's GPU, which Slurm's binding for each task (--gpus-per-task, --gpu-bind) or separate
  containers prevent.
fixes:
  - text: >-
      Let all ranks see all of the node's GPUs: --gpus-per-node with --gpu-bind=none, or srun
      --gres-flags=allow-task-sharing. Select the device by local rank.
  - text: Do without IPC, at a cost in speed.
    env: {UCX_TLS: '^cuda_ipc,rocm_ipc'}
  - text: If it fails after buffers were freed and allocated again, turn off the cache of handles.
    env: {UCX_CUDA_IPC_CACHE: 'n'}
sources:
  - openucx/ucx src/uct/cuda/cuda_ipc/cuda_ipc_cache.c
  - SchedMD/slurm doc/man/man1/srun.1
examples:
  - text: 'cuda_ipc_cache.c:150  UCX  ERROR cuIpcOpenMemHandle() failed: invalid argument'
    expect: failed
  - text: '#      Transport: cuda_ipc'
    expect: silent
