title: A peer had no receive buffer ready for too long
match:
  - Receive-no-ready retry count exceeded
  - 'send completion with error: RNR retry counter exceeded'
severity: failed
why: >-
  The peer's adapter answered, but its rank posted no more receive buffers: it was stopped, out of
  memory, or flooded by many senders while it made no MPI call.
fixes:
  - text: >-
      Let senders wait longer between attempts, and leave UCX_RC_RNR_RETRY_COUNT at 7, which means
      without limit.
    env: {UCX_RC_RNR_TIMEOUT: '>=100ms'}
  - text: >-
      Check the receiving rank's memory and ulimit -l, and limit how many messages are sent to it at
      once.
explains: [rdma-completion-error]
sources:
  - openucx/ucx src/uct/ib/mlx5/ib_mlx5_log.c
  - openucx/ucx src/uct/ib/rc/base/rc_iface.c
examples:
  - text: 'rc_verbs_iface.c:128  send completion with error: RNR retry counter exceeded [qpn 0x11 wrid 0x1 vendor_err 0x87]'
    expect: failed
  - text: UCX_RC_RNR_RETRY_COUNT=7
    expect: silent
