title: UCX could not start, so pml ucx dropped out
stack: Open MPI
role: symptom
match:
  - Failed to create UCP worker
  - ucp_worker_create failed
when: {any: [{message: [Failed to create UCP worker]}, {near: [(osc|common|pml)_ucx]}]}
severity: degraded
why: >-
  UCX failed to open one of its devices; a UCX ERROR line above, if there is one, says which. Open
  MPI falls back to another layer, which between nodes is often TCP.
fixes:
  - text: Lift the locked-memory limit where the ranks run, the commonest cause.
    command: ulimit -l unlimited
    when: {not: {log: ['UCX ERROR.{0,200}(?:Invalid argument|No such device|not supported)']}}
  - text: >-
      Keep UCX to a device that works, as in UCX_NET_DEVICES=mlx5_0:1, and use a UCX built for the
      installed driver.
    command: ucx_info -d
  - text: 'Do without UCX: --mca pml ob1, or --mca pml ^ucx. Between nodes that usually means TCP.'
    env: {OMPI_MCA_pml: ob1}
cases:
  - when: {sign: [died]}
    severity: failed
explains:
  - openmpi-pml-unavailable
sources:
  - open-mpi/ompi ompi/mca/pml/ucx/pml_ucx.c
examples:
  - text: '[node1:71] pml_ucx.c:309  Error: Failed to create UCP worker'
    expect: degraded
  - text: |
      [node1:71] pml_ucx.c:309  Error: Failed to create UCP worker
      [node1:71] PML ucx cannot be selected
    expect: failed
  - text: 'mca_pml_ucx_init: created ucp context 0x1, worker 0x2'
    expect: silent
