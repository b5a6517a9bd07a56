title: NCCL cannot use InfiniBand or RoCE, and takes TCP
match:
  - 'NCCL WARN Failed to open libibverbs'
severity: undecided
why: >-
  The verbs library is missing. On one node, or where the nodes have only plain Ethernet, nothing is lost.
  Otherwise NCCL's traffic between nodes is several times slower than it could be.
fixes:
  - text: >-
      If the nodes have RDMA adapters, install rdma-core (libibverbs) there or in the container. This shows
      whether they do.
    command: ls /sys/class/infiniband
cases:
  - when: {any: [{nodes: one}, {log: ['NCCL_IB_DISABLE(?:=| set by environment to )1']}]}
    severity: harmless
    why: The verbs library is missing, but this job is on one node or has asked NCCL for TCP.
sources:
  - NVIDIA/nccl src/misc/ibvwrap.cc
examples:
  - {text: "n1:42:42 [0] misc/ibvwrap.cc:63 NCCL WARN Failed to open libibverbs.so[.1]", expect: undecided}
  - {text: "n1:42:42 [0] NCCL INFO NET/IB : Using [0]mlx5_0:1/IB", expect: silent}
