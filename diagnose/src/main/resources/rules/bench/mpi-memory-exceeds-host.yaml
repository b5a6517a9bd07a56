title: By extrapolation, {ranks} ranks at {local} a host do not fit its memory
raised-by: MemoryGrowth
severity: degraded
why: >
  On each host MPI would hold about {mpi}, and the buffers of the alltoallv {buffers}, where the
  hosts that were measured have {room}. That is a straight line from smaller runs, not a
  measurement: an MPI may change its algorithm or its transport on the way.
fixes:
  - text: Let all peers share one pool of receive buffers.
    when:
      any:
        - setting: {FI_OFI_RXM_USE_SRX: "0|no|false|off"}
        - all: [{layer: [provider verbs]}, {not: {setting: {FI_OFI_RXM_USE_SRX: ""}}}]
    env: {FI_OFI_RXM_USE_SRX: "1"}
  - text: Post fewer receive buffers for each peer.
    when: {any: [{layer: [provider verbs]}, {setting: {FI_PROVIDER: rxm}}]}
    env: {FI_OFI_RXM_MSG_RX_SIZE: '<=32'}
  - text: Exchange with one peer at a time, so that fewer buffers are ever touched.
    when: {stack: [Intel MPI], not: {setting: {I_MPI_ADJUST_ALLTOALLV: "2"}}}
    env: {I_MPI_ADJUST_ALLTOALLV: "2"}
  - text: Use UCX transports that keep no connection for each peer.
    when: {medium: [rdma], layer: [pml ucx, netmod ucx, provider mlx]}
    env: {UCX_TLS: 'ud'}
  - text: Run fewer ranks with more threads each; the cost on a host falls with the square.
sources:
  - docs/bench.md
