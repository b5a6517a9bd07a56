title: This MPI {fails} on buffers in GPU memory
raised-by: GpuCheck
severity: degraded
why: >
  weft's probe gave it addresses on a GPU, as a program for a GPU-aware MPI does. Such programs will
  fail in the same way. Those that keep their buffers on the host, or copy them there, are not
  affected.
fixes:
  - text: >-
      Use an MPI that was built for CUDA, on a UCX or libfabric that was too. This shows what each
      of them has.
    command: weft info
  - text: Turn off the application's GPU-aware option, so that it copies buffers to the host first.
sources:
  - docs/gpu.md
