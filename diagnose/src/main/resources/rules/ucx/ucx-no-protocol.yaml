title: UCX has no protocol for this operation with the transports it has
match:
  - cannot find remote protocol for
severity: failed
why: >-
  None of the allowed transports can move this kind of memory to the peer. Usually UCX_TLS leaves
  out the GPU's copy transport, or an adapter cannot do a one-sided or atomic operation.
fixes:
  - text: Unset UCX_TLS, or add cuda_copy or rocm_copy for GPU buffers, and tcp.
    command: unset UCX_TLS
  - text: Upgrade UCX, or use its older protocols.
    env: {UCX_PROTO_ENABLE: 'n'}
sources:
  - openucx/ucx src/ucp/proto/proto_reconfig.c
examples:
  - text: 'proto_reconfig.c:48   UCX  ERROR cannot find remote protocol for: inter-node cfg#1 | tagged message by ucp_tag_send* from cuda/GPU0'
    expect: failed
  - text: proto_select.c:400  UCX  DEBUG selected protocol egr/short
    expect: silent
