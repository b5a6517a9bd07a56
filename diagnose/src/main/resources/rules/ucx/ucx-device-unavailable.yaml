title: UCX_NET_DEVICES names {device|a device}, which UCX cannot find
match:
  - network device '[^']{1,80}' is not available
  - network devices '\S{1,400} are not available
  - UCX WARN device '[^']{1,80}' is not available
capture:
  - devices? '(?<device>[^']{1,24})'
severity: degraded
why: >-
  UCX drops a name that it does not find and goes on with what is left, which may be a slower
  network or none. An RDMA device needs its port, as in mlx5_0:1, and is offered only while that
  port is active.
fixes:
  - text: Set UCX_NET_DEVICES to a name that this lists on the compute node, with its port.
    command: 'ucx_info -d | grep Device:'
  - text: Unset UCX_NET_DEVICES, and let UCX choose.
    env: {UCX_NET_DEVICES: all}
  - text: >-
      If the adapter is there but not listed, check that its port is active, and that UCX was built
      --with-verbs against the installed rdma-core or OFED.
    command: ibv_devinfo
cases:
  - when: {message: ['devices? .(mlx|hfi|qib|bnxt|irdma|rxe|roce|ibp)\S*:\d'], not: {message: ['of:.{0,400}:\d']}}
    title: UCX sees no RDMA device at all, so it cannot use {device|the one named}
    why: >-
      The devices that UCX offers instead are all plain network interfaces, so traffic between nodes
      can only go over TCP, several times slower. Either the verbs libraries see no active adapter
      here, or this UCX has no verbs support.
    fixes:
      - text: >-
          If this shows no active port, install rdma-core with its providers (ibverbs-providers) or
          OFED; in a container, also pass in /dev/infiniband.
        command: ibv_devinfo
      - text: >-
          If it does, install UCX's verbs module (ucx-ib), or rebuild UCX --with-verbs against the
          installed rdma-core.
        command: ucx_info -b | grep -w HAVE_IB
      - text: If this node has no such adapter, unset UCX_NET_DEVICES or name a listed interface.
        env: {UCX_NET_DEVICES: all}
sources:
  - openucx/ucx src/ucp/core/ucp_context.c
examples:
  - text: "ucp_context.c:1014 UCX  WARN  network device 'mlx5_0' is not available, please use one or more of: 'fast0'(tcp), 'lo'(tcp)"
    expect: degraded
    fix: with its port
  - text: "ucp_context.c:1014 UCX  WARN  network device 'rxe0:1' is not available, please use one or more of: 'lo'(tcp)"
    expect: degraded
    fix: rdma-core
  - text: The scratch device 'sdb' is not available today
    expect: silent
