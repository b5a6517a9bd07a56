title: A GPU kernel accessed memory that it does not own
match:
  - an illegal memory access was encountered
  - cudaErrorIllegalAddress
  - CUDA_ERROR_ILLEGAL_ADDRESS
  - Illegal address during kernel execution
  - Memory access fault by GPU
  - device-side assert triggered
severity: failed
why: >-
  The application, not MPI, most likely failed. Kernels run in the background, so the error surfaces
  in a later call, often one inside MPI.
fixes:
  - text: >-
      Fix the application's own error: find the kernel with compute-sanitizer (rocgdb on AMD), or
      make kernel launches synchronous.
    env: {CUDA_LAUNCH_BLOCKING: '1'}
  - text: >-
      Check that each rank selects its GPU before it allocates, and synchronises its stream before
      it gives MPI a buffer.
explains: [application-cpp-exception]
sources:
  - CUDA 13.2, the texts in libcudart.so
examples:
  - text: 'CUDA error: an illegal memory access was encountered'
    expect: failed
  - text: '========= ERROR SUMMARY: 0 errors'
    expect: silent
