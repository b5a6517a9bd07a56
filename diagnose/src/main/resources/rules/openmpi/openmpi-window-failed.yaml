title: No one-sided component could create the window
stack: Open MPI
match:
  - 'MPI_ERR_WIN: invalid window'
  - OSC pt2pt component does not support MPI_THREAD_MULTIPLE
help:
  - help-osc-pt2pt.txt / mpi-thread-multiple-not-supported
capture:
  - 'An error occurred in (?<call>MPI_\w+)'
severity: failed
why: >-
  MPI_Win_create and the related calls need an osc component that suits the network. Over TCP that
  is pt2pt, which Debian switches off, which refuses MPI_THREAD_MULTIPLE, and which Open MPI 5
  removed. In other calls, the window handle is invalid.
fixes:
  - text: >-
      Choose the component that works on any network: --mca osc pt2pt (sm,pt2pt to keep shared
      windows). It needs a thread level below MPI_THREAD_MULTIPLE; in mpi4py, set
      mpi4py.rc.thread_level.
    env: {OMPI_MCA_osc: 'sm,pt2pt'}
    when: {not: {version: '>=5'}}
  - text: 'Use UCX: --mca osc ucx.'
    env: {OMPI_MCA_osc: ucx}
  - text: Check that the window exists and is not freed, and update Open MPI.
sources:
  - open-mpi/ompi ompi/mca/osc/base/osc_base_init.c
examples:
  - text: |
      [node1:42] *** An error occurred in MPI_Win_create
      [node1:42] *** MPI_ERR_WIN: invalid window
    expect: failed
  - text: if (error == MPI_ERR_WIN) retry();
    expect: silent
