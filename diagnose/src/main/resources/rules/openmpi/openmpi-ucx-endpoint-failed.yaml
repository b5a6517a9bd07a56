title: UCX could not connect to another rank
stack: Open MPI
role: symptom
match:
  - 'ucp_ep_create\(proc=\d+\) failed'
  - Failed to resolve UCX endpoint for rank
severity: failed
why: >-
  The two ranks have no UCX transport in common, or setting it up failed. UCX_TLS or UCX_NET_DEVICES
  leaves out what is needed, or the nodes differ in adapters or in their version of UCX.
fixes:
  - text: >-
      Unset UCX_TLS, or allow a network in it, as in UCX_TLS=rc,ud or UCX_TLS=tcp. Set
      UCX_NET_DEVICES to a device that every node has on the same network.
  - text: Check that all nodes have the same UCX and show the same transports.
    command: ucx_info -v; ucx_info -d
  - text: 'Do without UCX: --mca pml ob1, or --mca pml ^ucx. Between nodes that usually means TCP.'
    env: {OMPI_MCA_pml: ob1}
explains:
  - openmpi-init-failed
  - openmpi-internal-error
sources:
  - open-mpi/ompi ompi/mca/pml/ucx/pml_ucx.c
examples:
  - text: '[node1:71] pml_ucx.c:421  Error: ucp_ep_create(proc=1) failed: Destination is unreachable'
    expect: failed
  - text: connecting to proc. 1
    expect: silent
