title: Open MPI looked for an RDMA adapter and found none
stack: Open MPI
match:
  - unable to find any relevant network interfaces
  - A high-performance Open MPI point-to-point messaging module
  - No OpenFabrics devices of the right type
help:
  - help-mpi-btl-base.txt / btl:no-nics
  - help-mpi-btl-openib.txt / no devices right type
severity: undecided
why: >-
  This build supports InfiniBand, and says so when it finds none. On one machine, or on an Ethernet
  cluster, nothing is lost. If the nodes do have a fast fabric, the job misses it and uses TCP.
fixes:
  - text: >-
      On a machine with no RDMA adapter, silence it with --mca btl ^openib, or --mca
      btl_base_warn_component_unused 0.
    env: {OMPI_MCA_btl: ^openib}
  - text: >-
      See which network carries the data between two nodes, or run the job with --mca
      pml_base_verbose 10 and look for "component ucx selected". If so, or on one
      node, --mca btl ^openib ends the warning at no cost.
    command: weft doctor --hosts a,b
  - text: >-
      If the nodes do have an adapter, make it visible: load its driver, install the verbs
      providers, and pass /dev/infiniband into containers.
    command: ibv_devinfo
cases:
  - when: {nodes: one}
    severity: harmless
    why: 'The job is not slower: ranks on one node talk through shared memory and need no adapter.'
    fixes:
      - text: >-
          On a machine with no RDMA adapter, silence it with --mca btl ^openib, or --mca
          btl_base_warn_component_unused 0.
        env: {OMPI_MCA_btl: ^openib}
      - text: >-
          To make that permanent, put "btl = ^openib" in ~/.openmpi/mca-params.conf, or build Open
          MPI with --with-ucx --without-verbs into an empty prefix.
  - when: {nodes: many, sign: [rdma-adapter], not: {layer: [pml ucx, pml cm]}}
    severity: degraded
    why: >-
      The nodes have an RDMA adapter that Open MPI cannot see, so data between them goes over TCP.
    fixes:
      - text: >-
          If the nodes do have an adapter, make it visible: load its driver, install the verbs
          providers, and pass /dev/infiniband into containers.
        command: ibv_devinfo
      - text: >-
          Send through UCX: --mca pml ucx --mca btl ^openib. If ompi_info lists no pml ucx, rebuild
          Open MPI with --with-ucx --without-verbs.
        env: {OMPI_MCA_pml: ucx, OMPI_MCA_btl: ^openib}
      - text: Confirm that the adapter now carries the data.
        command: weft doctor --hosts a,b
sources:
  - open-mpi/ompi opal/mca/btl/base/btl_base_error.c
examples:
  - text: |
      was unable to find any relevant network interfaces:
      Module: OpenFabrics (openib)
    expect: undecided
  - text: |
      was unable to find any relevant network interfaces:
      Module: OpenFabrics (openib)
    nodes: 1
    expect: harmless
    fix: ^openib
  - text: 'btl:tcp: examining interface eth0'
    expect: silent
