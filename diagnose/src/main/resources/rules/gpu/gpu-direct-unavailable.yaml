title: The RDMA adapters cannot reach GPU memory
raised-by: GpuDirectCheck
severity: degraded
why: >
  No module for peer memory is loaded, and the driver or the kernel is not of the kind that has
  dma-buf. Messages between GPUs of different hosts then pass through host memory. Programs whose
  buffers lie on the host lose nothing.
fixes:
  - text: >-
      Ask the administrator to load nvidia-peermem, or to install NVIDIA's open kernel modules on
      Linux 5.12 or later. AMD's GPUs need such a kernel, or the amdgpu driver that ROCm brings.
sources:
  - docs/gpu.md
