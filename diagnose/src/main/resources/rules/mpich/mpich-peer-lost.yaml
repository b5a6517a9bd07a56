title: A rank could not reach another, or lost the connection
role: symptom
match:
  - Communication error with rank
  - 'MPID_nem_tcp_connpoll\(\d+\)'
  - '\.: socket closed'
  - '\): socket closed'
  - read from socket failed
  - writev to socket failed
  - 'connection failure \(set='
  - 'connection closed by peer \(set='
  - '\.: Process failed'
  - '\): Process failed'
severity: failed
why: >-
  If the job had been exchanging messages, the other rank died and this error is only a consequence.
  If it is the first exchange between two hosts, a firewall blocks the ranks' ports, or a host
  announces an address that the other cannot use, such as 127.0.1.1 from /etc/hosts.
fixes:
  - text: >-
      Look for a rank that died first: an earlier error, a segmentation fault, or an out-of-memory
      kill in dmesg or the scheduler's record.
  - text: >-
      Make every host name resolve to its real address on all hosts: remove the 127.0.1.1 line
      from /etc/hosts, or name the network with mpiexec -iface.
    first: {message: ['Connection refused|127\.0\.[01]\.1']}
  - text: Open the firewall between the hosts, for all ports or for a range that you give to MPI.
    env: {MPIR_CVAR_CH3_PORT_RANGE: '50000:50100'}
    first: {errno: [EHOSTUNREACH, ETIMEDOUT]}
sources:
  - pmodels/mpich src/mpid/ch3/channels/nemesis/netmod/tcp/socksm.c
examples:
  - text: 'MPID_nem_tcp_connpoll(1845): Communication error with rank 1: Connection refused'
    expect: failed
    fix: /etc/hosts
  - text: 'communication time with rank 1: 0.3 s'
    expect: silent
