title: The program was built for another GPU or a newer driver
match:
  - CUDA driver version is insufficient
  - cudaErrorInsufficientDriver
  - no kernel image is available for execution
  - PTX was compiled with an unsupported toolchain
  - hipErrorNoBinaryForGpu
  - Driver/library version mismatch
severity: failed
why: >-
  The application, not MPI, failed: it holds no code for this kind of GPU, or its CUDA is newer than
  the node's driver. A node without any driver gives the same message.
fixes:
  - text: >-
      Rebuild for this GPU's architecture (-arch=sm_80, --offload-arch=gfx90a), with a CUDA no newer
      than the one that this shows.
    command: nvidia-smi
  - text: >-
      Have an admin update the driver, and reboot. Make sure that the job runs on a GPU node,
      with no stubs folder in LD_LIBRARY_PATH.
    first: {message: ['driver version|InsufficientDriver|mismatch']}
explains: [application-cpp-exception]
sources:
  - CUDA 13.2, the texts in libcudart.so
  - https://docs.nvidia.com/deploy/cuda-compatibility/why-cuda-compatibility.html
examples:
  - text: 'CUDA error: no kernel image is available for execution on the device'
    expect: failed
  - text: 'CUDA driver version: 12.4'
    expect: silent
