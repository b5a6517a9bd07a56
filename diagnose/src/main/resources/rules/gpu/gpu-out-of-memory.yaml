title: The application ran out of GPU memory
match:
  - cudaErrorMemoryAllocation
  - CUDA_ERROR_OUT_OF_MEMORY
  - CUDA( \w+){0,3}:? \W?out of memory
  - cudaMalloc.{0,80}out of memory
  - hipErrorOutOfMemory
  - hipErrorMemoryAllocation
  - 'OutOfMemoryError: (HIP|Out of memory allocating)'
  - cuMemAlloc.{0,60}out of memory
  - Out of GPU memory
  - 'RESOURCE_EXHAUSTED: Out of memory'
severity: failed
why: >-
  The application, not MPI, failed: an allocation on the GPU was refused. Either the problem is too
  large, several ranks use the same GPU, or a framework reserved nearly all of its memory at the
  start.
fixes:
  - text: Reduce the GPU memory that each rank needs (a smaller batch or grid), or use more GPUs.
  - text: >-
      Give each rank its own GPU: select the device by local rank, or set CUDA_VISIBLE_DEVICES for
      each. This shows who holds the memory.
    command: nvidia-smi
    first: {near: ['cudaSetDevice|CtxCreate|PrimaryCtx']}
  - text: >-
      Keep a framework from reserving it all: XLA_PYTHON_CLIENT_PREALLOCATE=false (JAX),
      TF_FORCE_GPU_ALLOW_GROWTH=true (TensorFlow).
explains: [application-cpp-exception, application-out-of-memory, gpu-buffer-unsupported]
sources:
  - CUDA 13.2, the texts in libcudart.so
examples:
  - text: 'RuntimeError: CUDA error: out of memory'
    expect: failed
  - text: 'CUDA memory in use: 512 MiB'
    expect: silent
