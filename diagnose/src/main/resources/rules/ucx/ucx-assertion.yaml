title: A check inside UCX failed
match:
  - '\.(c|h|inl):\d+ Assertion `.{1,200}'' failed'
severity: failed
role: symptom
why: >-
  UCX found its own state inconsistent. That is a bug in UCX, or the result of memory that the
  application overwrote, or of threads that call MPI without MPI_THREAD_MULTIPLE.
fixes:
  - text: Upgrade UCX to its latest release, with the same version on all nodes.
    command: ucx_info -v
  - text: >-
      If threads call MPI, ask for MPI_THREAD_MULTIPLE and use a UCX built with --enable-mt. Check
      the application with AddressSanitizer.
  - text: >-
      To work around it, leave out the transport that the file name points to with UCX_TLS, or try
      the older protocols.
    env: {UCX_PROTO_ENABLE: 'n'}
sources:
  - openucx/ucx src/ucs/debug/assert.c
examples:
  - text: "[node1:88   :0:88]       ud_ep.c:580  Assertion `ep->dest_ep_id == id' failed"
    expect: failed
  - text: "solver: grid.c:88: refine: Assertion `n > 0' failed."
    expect: silent
