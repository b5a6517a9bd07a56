title: Several ranks may share one GPU
match:
  - 'more than one rank per GPU'
  - could not identify the local rank
lines: 3
severity: degraded
why: >-
  The application cannot tell which GPU is each rank's, or has more ranks on a node than GPUs. Ranks on one
  GPU take turns, while others may stand idle.
fixes:
  - text: >-
      Start one rank for each GPU of a node, and give each its own: srun --gpus-per-task=1 or --gpu-bind,
      or a wrapper that sets CUDA_VISIBLE_DEVICES from the local rank.
  - text: Check that the ranks are spread over all nodes.
    command: mpirun hostname
sources:
  - AMReX-Codes/amrex Src/Base/AMReX_GpuDevice.cpp
examples:
  - {text: "Mapping more than one rank per GPU.", expect: degraded}
  - {text: "one rank per GPU", expect: silent}
