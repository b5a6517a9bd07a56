title: 'A GPU call inside Cray MPICH failed: {call|see the message}'
stack: Cray MPICH
match:
  - 'GTL_DEBUG: \[\d+\]'
  - 'GTL DEBUG: \d+\)'
capture:
  - 'GTL.DEBUG: \[?\d+\]?\)? (?<call>\w{1,36})'
severity: failed
why: >-
  Ranks on a node exchange GPU buffers through handles (IPC). That fails when Slurm hides the
  ranks' GPUs from each other, as --gpus-per-task and --gpu-bind do, or when the memory is
  managed, comes from a pool or has run out.
fixes:
  - text: >-
      Let every rank see all GPUs of the node: use --gpus-per-node, and choose the device in the
      program or a wrapper (CUDA_VISIBLE_DEVICES or ROCR_VISIBLE_DEVICES from SLURM_LOCALID).
    command: srun --gpu-bind=none ./PROGRAM
  - text: Turn IPC off, at some cost in speed within a node.
    env: {MPICH_GPU_IPC_ENABLED: '0'}
  - text: >-
      Allocate message buffers with plain cudaMalloc or hipMalloc, not from an asynchronous pool,
      and reuse them.
cases:
  - when: {message: [no CUDA-capable device, NO_DEVICE, no ROCm-capable]}
    why: >-
      GPU support is on, but this rank sees no GPU: it runs on a CPU or login node, or its job
      step asked for none.
    fixes:
      - text: Give the job step its GPUs (srun --gpus-per-node or --gpus-per-task).
      - text: For a run without GPUs, turn the support off.
        env: {MPICH_GPU_SUPPORT_ENABLED: '0'}
explains: [mpich-invalid-count, mpich-message-truncated]
sources:
  - https://github.com/shankar1729/jdftx/issues/252
  - https://github.com/olcf/olcf-user-docs/pull/1081
examples:
  - text: |
      (GTL DEBUG: 2) cuIpcOpenMemHandle: invalid argument, CUDA_ERROR_INVALID_VALUE, line no 307
    expect: failed
    fix: '--gpu-bind=none'
  - text: 'GTL_DEBUG: [0] cudaHostRegister: no CUDA-capable device is detected'
    expect: failed
    fix: MPICH_GPU_SUPPORT_ENABLED=0
  - text: GTL version 8.1
    expect: silent
