title: MVAPICH2 found no adapter that it can use
stack: MVAPICH
match:
  - No IB device found
  - No active HCAs found on the system
  - Failed to Initialize HCA type
  - 'Unknown HCA type: this build'
  - HCA not found on the system
  - Attributes failed sanity check
  - 'rdma_open_hca\(\d+\)'
when: {not: {stack: [Open MPI]}}
severity: failed
why: >-
  This build talks to InfiniBand, and the host has no such adapter, its port is down, or the verbs
  driver for it is missing. A RoCE port is used only on request.
fixes:
  - text: >-
      Run on a node whose port is active, and name the adapter in MV2_IBA_HCA if there are
      several.
    command: ibv_devinfo
  - text: On a RoCE network, turn on MVAPICH2's RoCE support.
    env: {MV2_USE_RoCE: '1'}
  - text: >-
      Without such hardware, use a build for TCP and shared memory (--with-device=ch3:nemesis), or
      MPICH.
sources:
  - kumattau/mvapich2 src/mpid/ch3/channels/mrail/src/gen2/rdma_iba_priv.c
examples:
  - text: |
      MPIDI_CH3I_RDMA_init(200):
      rdma_open_hca(600)......: No active HCAs found on the system!!!
    expect: failed
  - text: 'HCA type: MV2_HCA_MLX_CX_EDR'
    expect: silent
