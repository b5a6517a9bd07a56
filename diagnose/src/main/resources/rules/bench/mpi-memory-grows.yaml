title: MPI's memory grows by {cost} a rank with each further peer
raised-by: MemoryGrowth
severity: harmless
why: >
  The transport keeps buffers for each peer that a rank has talked to, and alltoallv talks to all.
  It is no leak, and these runs had room. With --project and --ranks-per-host, weft says whether a
  larger job would.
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
