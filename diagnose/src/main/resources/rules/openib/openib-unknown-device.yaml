title: btl_openib_if_include or _exclude names a device that is not there
stack: Open MPI
versions: <5
match:
  - nonexistent OpenFabrics devices/ports
help:
  - help-mpi-btl-openib.txt / nonexistent port
capture:
  - 'Nonexistent entities: (?<device>\S+)'
severity: undecided
why: >-
  {host|A node} has no device {device|of that name}. The setting takes verbs names such as mlx5_0:1,
  not interfaces such as ib0. If no listed device is left, openib is off and TCP may carry the data.
fixes:
  - text: Put a name from this list in btl_openib_if_include, or drop the setting.
    command: ibv_devices
  - text: >-
      See which network carries the data between two nodes, or run the job with --mca
      pml_base_verbose 10 and look for "component ucx selected". If so, or on one
      node, --mca btl ^openib ends the warning at no cost.
    command: weft doctor --hosts a,b
  - text: >-
      Send through UCX: --mca pml ucx --mca btl ^openib. If ompi_info lists no pml ucx, rebuild Open
      MPI with --with-ucx --without-verbs.
    env: {OMPI_MCA_pml: ucx, OMPI_MCA_btl: ^openib}
cases:
  - when: {any: [{nodes: one}, {layer: [pml ucx, pml cm]}]}
    severity: harmless
    why: This job does not send through openib, so the setting has no effect.
sources:
  - open-mpi/ompi opal/mca/btl/openib/btl_openib_component.c
examples:
  - text: |
      One or more nonexistent OpenFabrics devices/ports
        Nonexistent entities: ib0
    expect: undecided
  - text: nonexistent OpenFabrics devices/ports
    nodes: 1
    expect: harmless
  - text: mpirun --mca btl_openib_if_include mlx5_0:1 ./app
    expect: silent
