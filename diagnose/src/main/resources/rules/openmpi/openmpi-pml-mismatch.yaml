title: 'Ranks chose different messaging layers: {mine|one} and {theirs|another}'
stack: Open MPI
match:
  - 'selected pml \w+, but peer'
capture:
  - 'selected pml (?<mine>\w+), but'
  - 'on \S+ selected pml (?<theirs>\w+)'
severity: failed
why: >-
  Each rank picks its pml alone, and all must agree. They differ when one node lacks an adapter, a
  live port, a library or enough locked memory, or has other settings.
fixes:
  - text: >-
      Force one pml, so that the node that differs says why it cannot use it: --mca pml ucx. To get
      running anyway, use --mca pml ob1.
  - text: Compare the adapters and libraries of the two nodes.
    command: weft doctor --hosts a,b
explains:
  - openmpi-init-failed
  - openmpi-peers-unreachable
sources:
  - open-mpi/ompi ompi/mca/pml/base/pml_base_select.c
examples:
  - text: '[node2:19] [[7,1],1] selected pml ob1, but peer [[7,1],0] on node1 selected pml ucx'
    expect: failed
  - text: 'select: component ob1 selected'
    expect: silent
