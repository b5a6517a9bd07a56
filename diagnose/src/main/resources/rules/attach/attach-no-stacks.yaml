title: 'No stack of {ranks|a rank} could be read: {reason|no tool may}'
raised-by: SampledLaunch
severity: undecided
why: >
  So only the kernel's figures are known. They cannot tell work from waiting, because MPI polls at full
  speed while it waits.
fixes:
  - text: >-
      Stacks need eu-stack (of elfutils) or gdb on the job's hosts, and permission to trace your own
      processes. The checker needs neither, but a new run.
    command: weft run --check -- LAUNCH_LINE
