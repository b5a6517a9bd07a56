title: GPU support is on, but the program lacks Cray's GPU library
stack: Cray MPICH
match:
  - GTL library is not linked
severity: failed
why: >-
  MPICH_GPU_SUPPORT_ENABLED=1, which some sites set by default, needs the GPU transport layer
  (GTL) in the program. It is linked only when an accelerator module is loaded at build time.
fixes:
  - text: If the program passes no GPU memory to MPI, turn the support off.
    env: {MPICH_GPU_SUPPORT_ENABLED: '0'}
  - text: >-
      Load the accelerator module (craype-accel-nvidia80, craype-accel-amd-gfx90a or the like) and
      link again with the Cray wrappers cc, CC or ftn, which add -lmpi_gtl_cuda or -lmpi_gtl_hsa.
      Build mpi4py with MPICC="cc -shared".
  - text: Without linking again, preload the library (libmpi_gtl_hsa.so for AMD GPUs).
    command: gtl=$CRAY_MPICH_ROOTDIR/gtl/lib/libmpi_gtl_cuda.so; export LD_PRELOAD=$gtl${LD_PRELOAD:+:$LD_PRELOAD}
sources:
  - eth-cscs/cscs-docs docs/software/communication/cray-mpich.md
examples:
  - text: 'MPIDI_CRAY_init: GPU_SUPPORT_ENABLED is requested, but GTL library is not linked'
    expect: failed
    fix: craype-accel
  - text: linking the GTL library
    expect: silent
