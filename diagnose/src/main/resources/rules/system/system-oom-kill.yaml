title: The kernel killed a process for lack of memory
match:
  - 'Out of memory: Kill(ed)? process'
  - invoked oom-killer
  - OOM killer terminated
  - oom-kill:constraint
  - Reason:\s*OOMKilled
severity: failed
why: >-
  The node, job or container ran out of memory, and the kernel killed its largest process. MPI did
  not fail: it only reports the death as signal 9.
fixes:
  - text: Give the job or container more memory, or run fewer ranks on each node.
  - text: >-
      Reduce the memory that each rank holds. If its use grows with time, look for a leak, also of
      MPI requests and datatypes.
sources:
  - torvalds/linux mm/oom_kill.c
examples:
  - text: '[8123.4] Out of memory: Killed process 412 (solver) total-vm:9000000kB'
    expect: failed
  - text: 'OOMKilled: false'
    expect: silent
