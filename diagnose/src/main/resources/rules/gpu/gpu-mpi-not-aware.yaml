title: The application needs a GPU-aware MPI, and this one is not
match:
  - MPI (library |implementation )?is not (CUDA|GPU|ROCm).aware
  - MPI (library |implementation )?does not (have|support) (CUDA|GPU)
  - your MPI is not (CUDA|GPU).aware
  - CUDA.aware MPI (support )?(is )?not (available|supported|detected|enabled)
  - GPU.aware MPI (support )?(is |was )?not (available|supported|detected|enabled)
severity: failed
why: >-
  The application asked whether MPI accepts GPU buffers, and it does not, or does not say so.
  Without that support, buffers must be copied through the host.
fixes:
  - text: >-
      Load or build a GPU-aware MPI: UCX and MPI configured --with-cuda or --with-rocm. On Cray
      systems, set MPICH_GPU_SUPPORT_ENABLED=1.
    command: ompi_info --parsable --all | grep mpi_built_with_cuda_support:value
  - text: "Turn off the application's GPU-aware option (PETSc: -use_gpu_aware_mpi 0)."
cases:
  - when: {not: {any: [{sign: [died]}, {message: [error]}]}}
    severity: degraded
explains: [application-petsc-error]
sources:
  - petsc/petsc src/sys/objects/device/impls/cupm/cupmdevice.cxx
  - openucx/ucx docs/source/faq.md
  - open-mpi/ompi docs/tuning-apps/networking/cuda.rst
examples:
  - text: '[0]PETSC ERROR: PETSc is configured with GPU support, but your MPI is not GPU-aware.'
    expect: failed
  - text: This MPI library is CUDA-aware
    expect: silent
