title: A rank did not find the GPU that it asked for
match:
  - no CUDA-capable device is detected
  - CUDA_ERROR_NO_DEVICE
  - cudaErrorNoDevice
  - hipErrorNoDevice
  - no ROCm-capable device is detected
  - invalid device ordinal
  - No CUDA GPUs are available
  - CUDA-capable device\S{0,3} (is/are|are) busy or unavailable
severity: failed
why: >-
  The application, not MPI, failed: this rank sees no GPU, or fewer than it counts on. Devices are
  numbered from 0 among those that the rank can see, on each node anew.
fixes:
  - text: >-
      Ask the scheduler for GPUs (--gpus-per-node or --gres=gpu:N), or start the container with
      --gpus all or --nv. This shows what each rank sees.
    command: mpirun sh -c 'echo $CUDA_VISIBLE_DEVICES; nvidia-smi -L'
  - text: >-
      Select the device by the local rank modulo the device count, not by the global rank, and run
      no more ranks on a node than it has GPUs.
    first: {message: ['ordinal|invalid device']}
  - text: >-
      For "busy or unavailable", the GPU is in exclusive mode: use one rank for each GPU, or start
      MPS.
    first: {message: [busy]}
cases:
  - when: {not: {any: [{sign: [died]}, {message: ['Error:|ordinal|busy']}]}}
    severity: undecided
    why: >-
      This process sees no GPU. Libraries that only probe for one say so and go on with the CPU,
      which matters if the job was meant to use a GPU.
explains: [application-cpp-exception]
sources:
  - CUDA 13.2, the texts in libcudart.so
examples:
  - text: 'RuntimeError: CUDA error: invalid device ordinal'
    expect: failed
  - text: cuInit returned CUDA_ERROR_NO_DEVICE
    expect: undecided
  - text: Found 4 CUDA-capable devices
    expect: silent
