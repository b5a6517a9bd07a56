title: An RDMA adapter is present, but none of its ports is active
stack: Open MPI
versions: <5
match:
  - there are no active ports detected
  - non-excluded one OpenFabrics device found
help:
  - help-mpi-btl-openib.txt / no active ports found
severity: undecided
why: >-
  On one node, or where the adapter was never meant to be cabled, nothing is lost. If the job spans
  nodes that should have a fabric, its data goes over TCP, and UCX cannot use a dead port either.
fixes:
  - text: >-
      If the nodes should have a fabric, check each port. Down means the cable or switch;
      Initializing means that no subnet manager (opensm) runs.
    command: ibstat
  - text: If the adapter is not meant to be used, silence it with --mca btl ^openib.
    env: {OMPI_MCA_btl: ^openib}
  - text: >-
      See which network carries the data between two nodes, or run the job with --mca
      pml_base_verbose 10 and look for "component ucx selected". If so, or on one
      node, --mca btl ^openib ends the warning at no cost.
    command: weft doctor --hosts a,b
cases:
  - when: {nodes: one}
    severity: harmless
    why: >-
      The job is not slower: ranks on one node talk through shared memory and do not need the
      adapter.
    fixes:
      - text: >-
          Stop loading openib: --mca btl ^openib. UCX, PSM2 and shared memory are not affected.
        env: {OMPI_MCA_btl: ^openib}
      - text: >-
          If the nodes should have a fabric, check each port. Down means the cable or switch;
          Initializing means that no subnet manager (opensm) runs.
        command: ibstat
  - when: {nodes: many}
    severity: degraded
    why: >-
      The job spans nodes, and {host|one of them} has no live RDMA port. Its data goes over TCP; UCX
      cannot use a dead port either.
sources:
  - open-mpi/ompi opal/mca/btl/openib/btl_openib_component.c
examples:
  - text: but there are no active ports detected
    expect: undecided
    fix: ibstat
  - text: but there are no active ports detected
    nodes: 1
    expect: harmless
  - text: but there are no active ports detected
    nodes: 2
    expect: degraded
  - text: 'state: PORT_ACTIVE (4)'
    expect: silent
