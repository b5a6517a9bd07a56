title: UCX ran out of TCP ports or connection attempts
match:
  - reached maximum number of connection retries
  - try to increase .net\.core\.somaxconn
  - bind\(fd=\d+ addr=\S+\) failed
severity: failed
why: >-
  Over TCP each pair of ranks needs a connection on each interface. With many ranks the listen
  queues overflow or the ports run out. A bind also fails on an address that the node cannot use.
fixes:
  - text: >-
      Keep to one interface with UCX_NET_DEVICES, or leave TCP out where every node has RDMA
      (UCX_TLS=^tcp).
  - text: >-
      Have an admin raise net.core.somaxconn and net.ipv4.tcp_max_syn_backlog, and allow more
      attempts.
    env: {UCX_TCP_MAX_CONN_RETRIES: '>=100'}
  - text: >-
      For "Address already in use", widen or unset UCX_TCP_PORT_RANGE, or widen
      net.ipv4.ip_local_port_range.
    first: {errno: [EADDRINUSE]}
sources:
  - openucx/ucx src/uct/tcp/tcp_ep.c
  - openucx/ucx src/uct/tcp/tcp_cm.c
examples:
  - text: 'tcp_cm.c:749  UCX  ERROR tcp_ep 0x55e0: reached maximum number of connection retries (25)'
    expect: failed
  - text: UCX_TCP_MAX_CONN_RETRIES=25
    expect: silent
