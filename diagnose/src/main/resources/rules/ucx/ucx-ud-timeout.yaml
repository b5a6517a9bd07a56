title: A peer never answered UCX's datagrams
match:
  - UD endpoint \w+ to.{0,80}unhandled timeout error
severity: failed
why: >-
  UCX sets up its RDMA connections with datagrams, and got no reply in time. At the start of a job
  that means the chosen ports do not reach each other. Later it means that the peer died, hung, or
  made no MPI call for a long time.
fixes:
  - text: >-
      Pick a port that all nodes share, such as UCX_NET_DEVICES=mlx5_0:1, and test it with
      ibv_ud_pingpong. On RoCE also set UCX_IB_GID_INDEX, and check that the MTUs agree.
  - text: If ranks are only slow to answer, wait longer; and look for one that died first.
    env: {UCX_UD_TIMEOUT: '>=600s'}
  - text: >-
      On Soft-RoCE and other makers' RoCE adapters, turn off UCX's address check, or fall back to
      UCX_TLS=tcp.
    env: {UCX_UD_VERBS_ETH_DGID_CHECK: 'n'}
sources:
  - openucx/ucx src/uct/ib/ud/base/ud_ep.c
examples:
  - text: '[node1:156  :0:156]       ud_ep.c:276  Fatal: UD endpoint 0x55e36391a2a0 to <no debug data>: unhandled timeout error'
    expect: failed
  - text: 'ud_ep.c:330  UCX  DEBUG UD endpoint 0x55e3 to node2: connected'
    expect: silent
