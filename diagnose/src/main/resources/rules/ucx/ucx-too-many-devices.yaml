title: The node has more devices and transports than UCX can handle
match:
  - exceeded transports/devices limit
  - too many ep configurations
severity: failed
why: >-
  UCX keeps fixed tables of devices and of the ways to combine them. Nodes with many adapters,
  virtual functions or container interfaces overflow them.
fixes:
  - text: >-
      Name only the devices that the job needs, such as UCX_NET_DEVICES=mlx5_0:1, and fewer
      transports (UCX_TLS=rc).
  - text: 'Upgrade UCX: later versions have larger tables.'
sources:
  - openucx/ucx src/ucp/core/ucp_context.c
  - openucx/ucx src/ucp/core/ucp_worker.c
examples:
  - text: ucp_context.c:1290 UCX  ERROR exceeded transports/devices limit (140 requested, up to 128 are supported)
    expect: failed
  - text: ucp_context.c:1300 UCX  DEBUG 12 transports/devices
    expect: silent
