title: A rank lost its connection to another
role: aftermath
match:
  - 'mca_btl_tcp_frag_(?:recv|send): (?:readv|writev) (?:failed|error)'
  - peer process has unexpectedly disconnected
  - 'srun: error: \S+ tasks? [\d,-]+: Broken pipe'
  - 'recv\(\d+\) failed: Connection reset by peer'
  - 'socket closed(?<=:\ssocket\sclosed)'
help:
  - help-mpi-btl-tcp.txt / peer hung up
severity: failed
why: >
  The other end went away. Nearly always that rank died first - of its own error, or for lack of
  memory - and this message comes from a rank that survived. Less often a node or the network
  failed.
fixes:
  - text: Find the rank that died first - the application's own error further up, or an out-of-memory kill in dmesg on the peer's node.
  - text: If no rank died, test the path between the two hosts.
    command: weft doctor --hosts NODE1,NODE2
  - text: >-
      Keep TCP to the one network that all nodes share, as in --mca btl_tcp_if_include eth0. This
      lists the interfaces.
    command: ip -br addr
    when: {message: [btl_tcp, unexpectedly disconnected]}
sources:
  - open-mpi/ompi opal/mca/btl/tcp/btl_tcp_frag.c
examples:
  - {text: "[n1][[9,1],0][btl_tcp_frag.c:228:mca_btl_tcp_frag_recv] mca_btl_tcp_frag_recv: readv failed: Connection reset by peer (104)", expect: failed}
  - {text: "listening socket opened", expect: silent}
