title: A container or VM bridge is a candidate for TCP between hosts
raised-by: BridgeCheck
severity: harmless
why: >
  It does not affect ranks on one host. Between hosts, an MPI may try the bridge's address, which
  leads nowhere or back to itself, and hang.
fixes:
  - text: Keep Open MPI from using the bridge.
    env: {OMPI_MCA_btl_tcp_if_exclude: "{excluded}"}
    when: {not: {any: [{stack: [Intel MPI, MPICH, MVAPICH, Cray MPICH]}, {layer: [pml ucx]}]}}
  - text: Name the interface that joins the hosts. This prints the settings for it.
    command: weft info --via tcp:{interface|INTERFACE}
cases:
  - when: {nodes: many}
    severity: degraded
    why: >
      Such a bridge often has the same address on every host. A rank that tries it for a peer
      reaches nothing or its own host, and the job hangs or reports an unexpected process
      identifier.
sources:
  - open-mpi/ompi docs/tuning-apps/networking/tcp.rst
examples:
  - text: |
      2: eno1: <BROADCAST,UP,LOWER_UP> mtu 1500
          inet 192.0.2.1/24 scope global eno1
      3: docker0: <NO-CARRIER,BROADCAST,UP> mtu 1500
          inet 172.17.0.1/16 scope global docker0
    nodes: 2
    expect: degraded
    fix: docker0
  - text: |
      2: eno1: <BROADCAST,UP,LOWER_UP> mtu 1500
          inet 192.0.2.1/24 scope global eno1
    nodes: 2
    expect: silent
