title: 'No stack of {ranks|a rank} could be read: {reason|no tool is allowed to}'
raised-by: SampledLaunch
severity: undecided
why: >
  Without stacks, weft has only the kernel's figures, such as CPU time. Those cannot tell work from
  waiting, because MPI polls at full speed while it waits.
fixes:
  - text: >-
      Stacks need eu-stack (of elfutils) or gdb on the job's hosts, and permission to trace your own
      processes. weft run --check needs neither, but you have to run the job again.
    command: weft run --check -- LAUNCH_LINE
