title: UCX cannot list the network interfaces in /sys
match:
  - dir\(/sys/class/net\) failed
severity: failed
why: >-
  UCX finds its TCP devices in /sys/class/net, which a chroot, build sandbox or container here does
  not provide.
fixes:
  - text: Mount /sys in the sandbox, or keep to shared memory.
    env: {UCX_TLS: '^ib,tcp'}
  - text: With Open MPI, leave UCX out.
    env: {OMPI_MCA_pml: ob1, OMPI_MCA_osc: '^ucx'}
    when: {not: {stack: [MPICH, Intel MPI, MVAPICH]}}
cases:
  - when: {not: {sign: [died]}}
    severity: undecided
sources:
  - openucx/ucx src/uct/tcp/tcp_iface.c
examples:
  - text: 'tcp_iface.c:837  UCX  ERROR scandir(/sys/class/net) failed: No such file or directory'
    expect: undecided
  - text: ls /sys/class/net
    expect: silent
