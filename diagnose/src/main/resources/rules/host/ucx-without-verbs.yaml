title: "This UCX cannot use {device}: it lacks its verbs module"
raised-by: RdmaPathCheck
severity: degraded
why: >
  The adapter works for libibverbs, yet UCX lists no rc, ud or dc transport. It was built without
  verbs, or libuct_ib.so is missing or does not load. Naming those transports cannot help. Jobs
  between hosts fall back to TCP, often without a warning, or fail to start.
fixes:
  - text: >
      Install UCX's verbs module (the RPM ucx-ib), or build UCX --with-verbs against the installed
      rdma-core.
  - text: >
      If this lists ib, UCX was built with verbs, and libuct_ib.so is missing or does not load.
    command: ucx_info -b | grep uct_MODULES
explains: [rdma-port-unused, ip-over-infiniband]
sources:
  - openucx/ucx ucx.spec.in
  - openucx/ucx src/ucs/sys/module.c
examples:
  - text: |
      hca_id: mlx5_0
          state: PORT_ACTIVE (4)
      #      Transport: self
      #      Transport: tcp
      #      Transport: posix
    expect: degraded
    fix: ucx-ib
  - text: |
      hca_id: mlx5_0
          state: PORT_ACTIVE (4)
      #      Transport: self
      #      Transport: tcp
      #      Transport: posix
      #      Transport: rc_verbs
    expect: silent
