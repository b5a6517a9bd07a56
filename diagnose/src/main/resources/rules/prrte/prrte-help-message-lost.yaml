title: A warning from a rank was lost on its way to mpirun
stack: Open MPI
versions: <5
role: symptom
match:
  - 'ORTE_ERROR_LOG: .{1,50} in file \S*show_help\.c'
severity: undecided
why: >-
  This line does not mean that the job failed. A rank tried to print a help message and mpirun could
  not unpack it, a known fault between Open MPI 4 and newer PMIx. The lost text is often an openib
  warning, but may be an error.
fixes:
  - text: Run again to see the message, which is not lost every time.
  - text: >-
      If it is about openib and the job is on one node or uses UCX, silence it: --mca btl ^openib. A
      newer Open MPI does not lose these messages.
cases:
  - when: {sign: [ran-on], any: [{nodes: one}, {layer: [pml ucx, pml cm]}]}
    severity: harmless
    why: >-
      A rank's warning, most often from openib, did not reach mpirun. The program ran on, and does
      not send through openib.
sources:
  - open-mpi/ompi orte/util/show_help.c
examples:
  - text: '[node1:00153] [[19441,0],0] ORTE_ERROR_LOG: Out of resource in file ../../../orte/util/show_help.c at line 501'
    expect: undecided
  - text: 1 more process has sent help message
    expect: silent
