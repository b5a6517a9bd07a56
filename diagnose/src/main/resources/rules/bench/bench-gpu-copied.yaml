title: This MPI takes no GPU memory, so weft copied it through the host
raised-by: BenchLaunch
severity: degraded
why: >
  Both columns show the same measurement. A program that hands this MPI an address on a GPU will
  crash.
fixes:
  - text: Let weft try it, and look for a setting that turns the support on.
    command: weft doctor --fix
sources:
  - docs/gpu.md
