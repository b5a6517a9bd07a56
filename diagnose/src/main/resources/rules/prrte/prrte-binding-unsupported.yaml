title: This system cannot bind ranks in the way that was asked
stack: Open MPI
match:
  - support binding processes to cpus
  - but an appropriate target could not
  - No objects of the specified type were found on at least one node
  - we found no available cpus on
help:
  - help-orte-rmaps-base.txt / rmaps:cpubind-not-supported
  - help-prte-rmaps-base.txt / rmaps:cpubind-not-supported
  - help-orte-rmaps-base.txt / rmaps:binding-target-not-found
  - help-prte-rmaps-base.txt / rmaps:binding-target-not-found
severity: failed
why: >-
  The node has no process binding (macOS, some virtual machines), or hwloc finds no object of the
  kind named in --bind-to or --map-by.
fixes:
  - text: Drop the binding option, or use --bind-to none --map-by slot.
  - text: >-
      On Linux, check what hwloc sees; if it shows no cores, use --bind-to hwthread or rebuild Open
      MPI with a newer hwloc.
    command: lstopo-no-graphics
sources:
  - open-mpi/ompi orte/mca/rmaps/base/help-orte-rmaps-base.txt
  - openpmix/prrte src/mca/rmaps/base/help-prte-rmaps-base.txt
examples:
  - text: |
      --------------------------------------------------------------------------
      support binding processes to cpus.
      --------------------------------------------------------------------------
    expect: failed
  - text: binding to core
    expect: silent
