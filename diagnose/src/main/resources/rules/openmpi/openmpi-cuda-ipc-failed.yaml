title: A rank could not open the GPU memory of its neighbour
stack: Open MPI
match:
  - The call to cuIpcOpen(Mem|Event)Handle failed
  - cuIpcOpenMemHandle return value
help:
  - help-mpi-common-cuda.txt / cuIpcOpenMemHandle failed
  - help-mpi-common-cuda.txt / cuIpcOpenEventHandle failed
severity: failed
why: >-
  Ranks of one node pass GPU buffers through CUDA IPC, which needs each to see the other's GPU.
  Per-task GPU binding or a per-rank CUDA_VISIBLE_DEVICES hides it. Only return value 2 means a lack
  of device memory.
fixes:
  - text: >-
      Let every rank see all the job's GPUs on its node, and pick one by local rank: in Slurm,
      --gpus-per-node or --gpu-bind=none in place of --gpus-per-task.
  - text: >-
      Do without CUDA IPC, at the cost of copies through the host: --mca btl_smcuda_use_cuda_ipc 0.
    env: {OMPI_MCA_btl_smcuda_use_cuda_ipc: '0'}
  - text: >-
      For return value 2, use less GPU memory, and reuse communication buffers instead of freeing
      and allocating them; or send through UCX with --mca pml ucx.
    first: {message: ['return value:\s*2\b']}
sources:
  - open-mpi/ompi opal/mca/common/cuda/common_cuda.c
  - https://github.com/open-mpi/ompi/issues/11949
examples:
  - text: |
      The call to cuIpcOpenMemHandle failed.
        cuIpcOpenMemHandle return value:  1
    expect: failed
  - text: btl_smcuda_use_cuda_ipc = 1
    expect: silent
