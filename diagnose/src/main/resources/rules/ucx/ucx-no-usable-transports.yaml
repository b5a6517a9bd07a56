title: UCX_TLS and UCX_NET_DEVICES select nothing that this node has
match:
  - no usable transports/devices
severity: failed
why: >-
  UCX keeps the transports that UCX_TLS names, on the devices that UCX_NET_DEVICES names. On this
  node nothing was left, so UCX could not start.
fixes:
  - text: Unset both, also where a module or ucx.conf sets them.
    command: unset UCX_TLS UCX_NET_DEVICES
  - text: >-
      Name what this lists. RDMA devices need their port (mlx5_0:1); on Ethernet use
      UCX_TLS=tcp.
    command: ucx_info -d | grep -E 'Transport:|Device:'
  - text: >-
      If the node has an adapter that UCX does not list, install rdma-core and a UCX built with
      verbs; in a container, pass in /dev/infiniband.
explains: [ucx-device-unavailable, ucx-transport-unavailable]
sources:
  - openucx/ucx src/ucp/core/ucp_context.c
examples:
  - text: ucp_context.c:1276 UCX  ERROR no usable transports/devices (asked rc on all devices)
    expect: failed
  - text: 'ucp_context.c:1290 UCX  DEBUG usable transports: tcp'
    expect: silent
