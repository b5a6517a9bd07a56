title: UCX_TLS names {transport|a transport}, which UCX does not have here
match:
  - WARN transport '[^']{1,40}' is not available
  - WARN transports '\S{1,300} are not available
capture:
  - transports? '(?<transport>[^']{1,20})'
severity: degraded
why: >-
  UCX drops a transport that it does not find and goes on with the rest. Without rc, ud or dc,
  traffic between nodes goes over TCP or not at all. Intel MPI's mlx provider sets UCX_TLS by
  itself.
fixes:
  - text: Unset UCX_TLS, or keep to the names that this lists on the compute node.
    command: 'ucx_info -d | grep Transport:'
  - text: >-
      If rc and ud should be there, check for an active port, install rdma-core or OFED with its
      providers, and use a UCX built --with-verbs (package ucx-ib). dc needs ConnectX-4 or later.
    command: ibv_devinfo
  - text: On Ethernet, ask for TCP (with Intel MPI, FI_PROVIDER=tcp).
    env: {UCX_TLS: 'tcp'}
cases:
  - when: {setting: {UCX_TLS: '\A\^'}}
    severity: harmless
    title: UCX_TLS excludes a transport that this UCX does not have here
    why: Older releases warn of every name that matches nothing, also in a list of what to leave out.
    fixes:
      - text: Remove that name from UCX_TLS.
  - when: {message: ['transports? \S{0,80}(cuda|rocm)']}
    title: UCX_TLS asks for GPU transports, which this UCX does not have here
    why: >-
      Without cuda_copy or rocm_copy UCX takes a GPU buffer for host memory, and the rank crashes
      when it sends one. Either UCX was built without GPU support, or its GPU module cannot load or
      sees no GPU.
    fixes:
      - text: >-
          Install UCX's GPU module (ucx-cuda, ucx-rocm), or rebuild UCX --with-cuda or --with-rocm.
          This shows how it was built.
        command: ucx_info -v
      - text: >-
          If it has that support, run on a node with a GPU, with the CUDA or ROCm libraries in
          LD_LIBRARY_PATH. This says why a module does not load.
        command: UCX_LOG_LEVEL=debug UCX_MODULE_LOG_LEVEL=debug ucx_info -d | grep module
      - text: If no GPU buffer goes to MPI, remove those names from UCX_TLS.
  - when: {message: ['transports? (.(gdr_copy|knem|xpmem).,?)+ (is|are) not'], not: {sign: [died]}}
    severity: harmless
    why: >-
      That transport is an optional shortcut inside a node, and needs a kernel module of its own.
      UCX uses the other transports of the list in its place.
    fixes:
      - text: >-
          Remove the name from UCX_TLS, or install the module (gdrcopy, knem or xpmem) and a UCX
          built with it.
sources:
  - openucx/ucx src/ucp/core/ucp_context.c
examples:
  - text: |
      export UCX_TLS=^ib
      ucp_context.c:1014 UCX  WARN  transport 'ib' is not available, please use one or more of: cma, mm, posix, self
    expect: harmless
  - text: "ucp_context.c:1014 UCX  WARN  transport 'rc' is not available, please use one or more of: cma, mm, posix, self, shm, sm, sysv, tcp"
    expect: degraded
  - text: "ucp_context.c:1014 UCX  WARN  transport 'cuda' is not available, please use one or more of: cma, mm, posix"
    expect: degraded
    fix: '--with-cuda'
  - text: "ucp_context.c:1014 UCX  WARN  transport 'knem' is not available, please use one or more of: cma, mm, posix"
    expect: harmless
  - text: ucp_context.c:1014 UCX  DEBUG transport 'tcp' is available
    expect: silent
