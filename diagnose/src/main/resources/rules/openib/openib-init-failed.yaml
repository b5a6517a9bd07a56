title: The openib component did not take {device|the adapter}
stack: Open MPI
versions: <5
match:
  - error initializing an OpenFabrics device
help:
  - help-mpi-btl-openib.txt / error in device init
capture:
  - 'Local device: (?<device>\w+)'
severity: undecided
why: >-
  The old openib component gave the adapter up; Open MPI 4 does that even with a healthy InfiniBand
  port, which it leaves to UCX. On one node, or where UCX or PSM2 carries the data, that costs
  nothing. Otherwise the nodes fall back to TCP (pml ob1), far slower. The text does not show which
  case applies.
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
      The job spans nodes, openib gave the adapter up, and UCX is not driving it. Data between nodes
      goes over TCP, several times slower.
    fixes:
      - text: >-
          Send through UCX: --mca pml ucx --mca btl ^openib. If ompi_info lists no pml ucx, rebuild
          Open MPI with --with-ucx --without-verbs.
        env: {OMPI_MCA_pml: ucx, OMPI_MCA_btl: ^openib}
      - text: 'Without UCX, let openib of Open MPI 4 use InfiniBand: --mca btl_openib_allow_ib 1.'
        env: {OMPI_MCA_btl_openib_allow_ib: '1'}
        when: {not: {version: <4}}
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
  - open-mpi/ompi opal/mca/btl/openib/btl_openib_component.c
examples:
  - text: |
      WARNING: There was an error initializing an OpenFabrics device.
        Local host:   node1
        Local device: rxe0
    expect: undecided
    fix: weft doctor
  - text: |
      WARNING: There was an error initializing an OpenFabrics device.
        Local host:   node1
        Local device: rxe0
    nodes: 1
    expect: harmless
    fix: ^openib
  - text: |
      WARNING: There was an error initializing an OpenFabrics device.
        Local host:   node1
        Local device: rxe0
      [node1:4101] select: component ucx selected
    nodes: 2
    expect: harmless
  - text: |
      WARNING: There was an error initializing an OpenFabrics device.
        Local host:   node1
        Local device: rxe0
      [node1:4101] select: component ob1 selected
    nodes: 2
    expect: degraded
    fix: ucx
  - text: 'select: initializing btl component openib'
    expect: silent
