title: The UCX loaded at run time is older than the one built against
match:
  - UCP (API )?version is incompatible
  - UCX WARN UCP (API )?version
severity: degraded
why: >-
  The MPI library or program was compiled with a newer UCX than the loader found, often the system's
  own. It may run, but features can be missing, and crashes in UCX are to be expected.
fixes:
  - text: >-
      Load the UCX that it was built with: put that lib folder first in LD_LIBRARY_PATH on every
      node. This shows which one is found.
    command: ucx_info -v
  - text: Upgrade the installed UCX, or rebuild the MPI against this UCX.
sources:
  - openucx/ucx src/ucp/core/ucp_context.c
examples:
  - text: 'ucp_context.c:1500 UCX  WARN  UCP version is incompatible, required: 1.14, actual: 1.12 (release 1)'
    expect: degraded
  - text: ucp_context.c:2137 UCX  INFO  Version 1.22.0 (loaded from /usr/lib/libucp.so.0)
    expect: silent
