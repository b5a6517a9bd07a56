title: hwloc ignored a contradiction in the node's description
match:
  - has encountered what looks like an error from the operating system
  - received invalid information from the operating system
  - Ignoring PCI device with non-16bit domain
lines: 4
severity: harmless
why: >-
  The firmware or kernel reports caches, NUMA nodes or PCI devices in a way that cannot be right.
  hwloc leaves that detail out and goes on. At worst, ranks are placed a little less well.
fixes:
  - text: Hide the warning.
    env: {HWLOC_HIDE_ERRORS: '2'}
  - text: >-
      Update the BIOS, the kernel and hwloc. On old AMD processors, HWLOC_COMPONENTS=x86 bypasses
      the kernel's wrong data.
  - text: Check that the ranks are bound as you expect, with mpirun --report-bindings.
sources:
  - open-mpi/hwloc hwloc/topology.c
examples:
  - text: '* hwloc 2.4.1 received invalid information from the operating system.'
    expect: harmless
  - text: hwloc 2.4.1
    expect: silent
