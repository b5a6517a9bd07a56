title: The machine cannot resolve its own name, {name|as hostname prints it}
match:
  - 'gethostbyname failed, \S+'
  - 'GetSockInterfaceAddr\(\d+\)'
  - Unable to get host entry for
capture:
  - '(?:gethostbyname failed,|host entry for) (?<name>[\w.-]{1,36})\s'
severity: failed
why: >-
  MPI_Init looks up the host name to tell the other ranks its address, and the name is neither in
  /etc/hosts nor in DNS. That is common on Macs, on a VPN and in containers. The program is not at
  fault, whatever the first line of the stack says.
fixes:
  - text: Add the name to /etc/hosts. On a cluster, give the real address in place of 127.0.0.1.
    command: echo "127.0.0.1 $(hostname)" | sudo tee -a /etc/hosts
  - text: On one machine and without root, make MPICH use localhost.
    env: {MPICH_INTERFACE_HOSTNAME: localhost}
  - text: On one machine, tell the launcher to use localhost.
    command: mpiexec -host localhost -n 2 ./PROGRAM
explains: [mpich-pmi-failed]
sources:
  - pmodels/mpich src/mpid/ch3/channels/nemesis/netmod/tcp/tcp_init.c
examples:
  - text: |
      MPID_nem_tcp_get_business_card(418):
      MPID_nem_tcp_init(377).............: gethostbyname failed, studio.local (errno 1)
    expect: failed
    fix: /etc/hosts
  - text: calling gethostbyname
    expect: silent
