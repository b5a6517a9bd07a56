title: NCCL, not MPI, failed to connect the GPUs
match:
  - nccl(System|Internal|Remote|UnhandledCuda)Error
  - NCCL (error|failure).{0,160}(unhandled (system|cuda) error|internal error|remote process)
  - 'nccl\w+ failed: (unhandled|internal|invalid)'
  - Duplicate GPU detected
lines: 2
severity: failed
role: symptom
why: >-
  NCCL chooses its own interfaces and shared memory; MPI's settings do not reach it. Its summary
  hides the cause, which it prints only when asked.
fixes:
  - text: >-
      Run again with NCCL_DEBUG=INFO and read the first NCCL WARN line. Most often it shows a wrong
      interface (NCCL_SOCKET_IFNAME), a small /dev/shm (--shm-size), or peer access that fails
      (NCCL_P2P_DISABLE=1).
    env: {NCCL_DEBUG: INFO}
  - text: >-
      Name the interface that connects the nodes in NCCL_SOCKET_IFNAME. To test without RDMA or peer
      access, set NCCL_IB_DISABLE=1 or NCCL_P2P_DISABLE=1.
    first: {near: ['socket|IFNAME|interface|Connection (?:refused|timed|reset)|bootstrap']}
  - text: In a container, start with --shm-size=8g --ulimit memlock=-1.
    first: {near: ['/dev/shm|shared memory|ibv_reg_mr|ibv_create']}
cases:
  - when: {log: [Duplicate GPU detected]}
    title: Two ranks gave NCCL the same GPU
    why: NCCL needs a GPU of its own for each rank. The application, not MPI, chooses the device.
    fixes:
      - text: >-
          Select the device by local rank before NCCL starts, and run no more ranks on a node than
          it has GPUs.
sources:
  - NVIDIA/nccl src/init.cc
  - NVIDIA/nccl docs/userguide/source/env.rst
  - NVIDIA/nccl docs/userguide/source/troubleshooting/runtime_and_mpi_issues.rst
examples:
  - text: 'ncclCommInitRank failed: unhandled system error'
    expect: failed
  - text: node1:412:412 [0] NCCL INFO Init COMPLETE
    expect: silent
