title: The openib component cannot make connections on {device|a port}
stack: Open MPI
versions: <5
match:
  - No OpenFabrics connection schemes
  - 'CPCs attempted: \w'
help:
  - help-mpi-btl-openib-cpc-base.txt / no cpcs for port
capture:
  - 'Local device: (?<device>\w+)'
severity: undecided
why: >-
  The old openib component dropped the port, most often because it is Ethernet (RoCE or iWARP),
  which its default connection method cannot serve. On one node, or where UCX or PSM2 carries the
  data, that costs nothing. Otherwise the nodes fall back to TCP (pml ob1), far slower. The text
  does not show which case applies.
fixes:
  - text: >-
      See which network carries the data between two nodes, or run the job with --mca
      pml_base_verbose 10 and look for "component ucx selected". If so, or on one
      node, --mca btl ^openib ends the warning at no cost.
    command: weft doctor --hosts a,b
  - text: >-
      On one node, or where UCX is selected, silence it with --mca btl ^openib. That does not turn
      InfiniBand off for UCX; --mca pml ucx alone does not silence it.
    env: {OMPI_MCA_btl: ^openib}
  - text: >-
      Send through UCX: --mca pml ucx --mca btl ^openib. If ompi_info lists no pml ucx, rebuild Open
      MPI with --with-ucx --without-verbs.
    env: {OMPI_MCA_pml: ucx, OMPI_MCA_btl: ^openib}
cases:
  - when: {layer: [pml ucx, pml cm], not: {sign: [ucx-lacks-rdma]}}
    severity: harmless
    why: >-
      The job is not slower: it sends through UCX or pml cm, which drive the adapter themselves. The
      warning comes from openib, an old component that is started but not used. Excluding openib
      does not turn InfiniBand off.
    fixes:
      - text: >-
          Stop loading openib: --mca btl ^openib. UCX, PSM2 and shared memory are not affected.
        env: {OMPI_MCA_btl: ^openib}
      - text: >-
          To make that permanent, put "btl = ^openib" in ~/.openmpi/mca-params.conf, or build Open
          MPI with --with-ucx --without-verbs into an empty prefix.
  - when: {nodes: one}
    severity: harmless
    why: >-
      The job is not slower. Ranks on one node talk through shared memory and never use the adapter.
      The warning comes from openib, an old network component that Open MPI starts even when it has
      no use for it.
    fixes:
      - text: >-
          Stop loading openib: --mca btl ^openib. UCX, PSM2 and shared memory are not affected.
        env: {OMPI_MCA_btl: ^openib}
      - text: >-
          To make that permanent, put "btl = ^openib" in ~/.openmpi/mca-params.conf, or build Open
          MPI with --with-ucx --without-verbs into an empty prefix.
      - text: Before you run on several nodes, see which network carries the data there.
        command: weft doctor --hosts a,b
  - when: {nodes: many, any: [{layer: [pml ob1]}, {sign: [ucx-lacks-rdma]}]}
    severity: degraded
    why: >-
      The job spans nodes, openib dropped the port, and UCX is not driving it. Unless another port
      took over, data between nodes goes over TCP.
    fixes:
      - text: >-
          Send through UCX: --mca pml ucx --mca btl ^openib. If ompi_info lists no pml ucx, rebuild
          Open MPI with --with-ucx --without-verbs.
        env: {OMPI_MCA_pml: ucx, OMPI_MCA_btl: ^openib}
      - text: >-
          For RoCE without UCX, give the port an IP address and use rdmacm, whose first queue must
          be per-peer.
        env:
          OMPI_MCA_btl_openib_cpc_include: rdmacm
          OMPI_MCA_btl_openib_receive_queues: P,128,256,192,128:S,65536,256,192,128
      - text: Confirm that the adapter now carries the data.
        command: weft doctor --hosts a,b
  - when: {near: ['(device|adapter|name): (hfi1|qib)']}
    severity: harmless
    why: >-
      This is an Omni-Path or True Scale adapter, which Open MPI drives through PSM, not through
      openib. The job is not slower.
    fixes:
      - text: >-
          Stop loading openib: --mca btl ^openib. UCX, PSM2 and shared memory are not affected.
        env: {OMPI_MCA_btl: ^openib}
      - text: >-
          To make that permanent, put "btl = ^openib" in ~/.openmpi/mca-params.conf, or build Open
          MPI with --with-ucx --without-verbs into an empty prefix.
      - text: Confirm that the adapter now carries the data.
        command: weft doctor --hosts a,b
sources:
  - open-mpi/ompi opal/mca/btl/openib/connect/btl_openib_connect_base.c
examples:
  - text: |
      No OpenFabrics connection schemes reported
        Local device:         rxe0
        CPCs attempted:       udcm
    expect: undecided
    fix: weft doctor
  - text: |
      No OpenFabrics connection schemes reported
        Local device:         rxe0
        CPCs attempted:       udcm
    nodes: 1
    expect: harmless
    fix: ^openib
  - text: |
      No OpenFabrics connection schemes reported
        Local device:         rxe0
        CPCs attempted:       udcm
      [node1:4101] select: component ucx selected
    nodes: 2
    expect: harmless
  - text: |
      No OpenFabrics connection schemes reported
        Local device:         rxe0
        CPCs attempted:       udcm
      [node1:4101] select: component ob1 selected
    nodes: 2
    expect: degraded
    fix: ucx
  - text: 'openib BTL: rdmacm CPC available for use on mlx5_0:1'
    expect: silent
