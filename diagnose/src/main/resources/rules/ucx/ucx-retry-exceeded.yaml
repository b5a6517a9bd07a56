title: The adapter gave up on a peer that did not answer
match:
  - Transport retry count exceeded
  - 'send completion with error: transport retry counter exceeded'
  - Error on QP.{0,80}synd 0x15
lines: 1
severity: failed
why: >-
  The adapter sent a packet again and again and got no acknowledgement. Either the rank at the other
  end had died, or the fabric loses packets on the way: a bad link, congestion, or ports that are
  not connected to each other.
fixes:
  - text: Look first for a rank that died earlier, from its own error or from lack of memory.
  - text: >-
      Test the path with ib_write_bw, and have an admin look for bad links and cables. With several
      adapters, pick one that all nodes share, such as UCX_NET_DEVICES=mlx5_0:1.
    command: ibqueryerrors
  - text: >-
      If it happens only in large jobs, wait longer, or try UCX_TLS=ud, which resends in
      software.
    env: {UCX_RC_TIMEOUT: '>=5s', UCX_DC_MLX5_TIMEOUT: '>=5s'}
cases:
  - when: {message: [/RoCE]}
    title: The RoCE network lost packets until the adapter gave up
    why: >-
      The adapter got no acknowledgement after all its retries. RoCE needs switches and adapters
      that are set up for it; without that it drops packets under load. The same happens when the
      chosen ports cannot reach each other, or the peer has died.
    fixes:
      - text: >-
          Have an admin make the network lossless (PFC and ECN on switches and adapters) or turn on
          the adapters' lossy-RoCE mode, and set UCX_IB_TRAFFIC_CLASS to the class that they use.
      - text: >-
          Pick one port that all nodes share (UCX_NET_DEVICES=mlx5_0:1) and its RoCE v2 address
          (UCX_IB_GID_INDEX). With one subnet for each port, pair them up.
        env: {UCX_IB_ROCE_LOCAL_SUBNET: 'y'}
      - text: >-
          Rule out a rank that died earlier, and test the path with ib_write_bw. UCX_TLS=ud
          bears losses better.
explains: [rdma-completion-error, ucx-peer-lost]
sources:
  - openucx/ucx src/uct/ib/mlx5/ib_mlx5_log.c
  - openucx/ucx src/uct/ib/rc/base/rc_iface.c
  - https://github.com/openucx/ucx/issues/6000
examples:
  - text: ib_mlx5_log.c:171  Transport retry count exceeded on mlx5_2:1/RoCE (synd 0x15 vend 0x81 hw_synd 0/0)
    expect: failed
    fix: PFC
  - text: ib_mlx5_log.c:171  Transport retry count exceeded on mlx5_2:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)
    expect: failed
    fix: ibqueryerrors
  - text: UCX_RC_RETRY_COUNT=7
    expect: silent
