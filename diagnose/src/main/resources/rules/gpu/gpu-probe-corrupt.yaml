title: Data in GPU memory arrived changed
raised-by: GpuCheck
severity: failed
why: >
  A message between two GPU buffers differed from what was sent. Results that a program computes
  from such messages cannot be trusted.
fixes:
  - text: >-
      Turn off the application's GPU-aware option, and have the hosts' GPUs, adapters and drivers
      checked.
sources:
  - docs/gpu.md
