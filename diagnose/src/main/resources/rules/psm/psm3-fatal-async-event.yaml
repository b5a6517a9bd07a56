title: psm3 aborted on an error from the adapter
match:
  - 'Async Event on \S+ port \d+'
capture:
  - 'Event on (?<device>\w+) port'
severity: failed
why: >-
  This comes from the psm3 provider, which ends the process when {device|the adapter} reports a
  fatal event. "CQ error" means that a completion queue overran or broke, which depends on timing
  and so strikes only some large runs. The signal and broken pipes follow from it.
fixes:
  - text: >-
      On Mellanox InfiniBand, use Intel MPI's mlx provider (UCX). Unlike verbs, it does not need
      buffers for every peer.
    env: {FI_PROVIDER: mlx}
  - text: >-
      To stay with psm3, upgrade Intel MPI or libfabric, and enlarge the queues; the send CQ grows
      with this number.
    env: {PSM3_NUM_SEND_WQES: '>=16000'}
  - text: If it is always the same node, have its adapter and firmware checked.
    command: dmesg | grep -i {device|mlx}
sources:
  - ofiwg/libfabric prov/psm3/psm3/hal_verbs/verbs_rcvthread.c
  - ofiwg/libfabric prov/psm3/psm3/hal_verbs/verbs_ep.c
examples:
  - text: 'node7:rank12: Fatal Send CQ Async Event on mlx5_1 port 1: CQ error'
    expect: failed
    fix: FI_PROVIDER=mlx
  - text: waiting for an async event
    expect: silent
