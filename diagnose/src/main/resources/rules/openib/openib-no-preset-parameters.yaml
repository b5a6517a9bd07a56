title: The openib component has no tuning values for {device|the adapter}
stack: Open MPI
versions: <5
match:
  - No preset parameters were found
  - Default device parameters will be used
help:
  - help-mpi-btl-openib.txt / no device params found
capture:
  - 'Device name: (?<device>\w+)'
severity: undecided
why: >-
  The adapter is newer than the table of the old openib component, which falls back to cautious
  values. That slows the job only if openib carries its data: never on one node, nor under UCX. The
  text does not show which case applies.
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
      To keep openib, add the vendor and part id to mca-btl-openib-device-params.ini or update Open
      MPI; --mca btl_openib_warn_no_device_params_found 0 only hides the warning.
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
      - text: 'Hide this one warning: --mca btl_openib_warn_no_device_params_found 0.'
        env: {OMPI_MCA_btl_openib_warn_no_device_params_found: '0'}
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
      - text: 'Hide this one warning: --mca btl_openib_warn_no_device_params_found 0.'
        env: {OMPI_MCA_btl_openib_warn_no_device_params_found: '0'}
      - text: Before you run on several nodes, see which network carries the data there.
        command: weft doctor --hosts a,b
  - when: {nodes: many, any: [{layer: [pml ob1]}, {sign: [ucx-lacks-rdma]}]}
    severity: degraded
    why: >-
      The job spans nodes without UCX. Either openib carries the data with an MTU of 1024 and no
      eager RDMA, or it dropped the adapter and TCP does.
    fixes:
      - text: >-
          Send through UCX: --mca pml ucx --mca btl ^openib. If ompi_info lists no pml ucx, rebuild
          Open MPI with --with-ucx --without-verbs.
        env: {OMPI_MCA_pml: ucx, OMPI_MCA_btl: ^openib}
      - text: >-
          To keep openib, add the vendor and part id to the section of the nearest model in
          mca-btl-openib-device-params.ini, or update Open MPI.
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
  - open-mpi/ompi opal/mca/btl/openib/mca-btl-openib-device-params.ini
examples:
  - text: |
      WARNING: No preset parameters were found
        Device name:           rxe0
        Device vendor part ID: 0
    expect: undecided
    fix: weft doctor
  - text: |
      WARNING: No preset parameters were found
        Device name:           rxe0
        Device vendor part ID: 0
    nodes: 1
    expect: harmless
    fix: ^openib
  - text: |
      WARNING: No preset parameters were found
        Device name:           rxe0
        Device vendor part ID: 0
      [node1:4101] select: component ucx selected
    nodes: 2
    expect: harmless
  - text: |
      WARNING: No preset parameters were found
        Device name:           rxe0
        Device vendor part ID: 0
      [node1:4101] select: component ob1 selected
    nodes: 2
    expect: degraded
    fix: ucx
  - text: 'Found corresponding INI values: default'
    expect: silent
