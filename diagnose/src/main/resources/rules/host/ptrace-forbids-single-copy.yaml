title: The kernel forbids ranks to read each other's memory
raised-by: LimitsCheck
severity: degraded
why: >
  With ptrace_scope {level}, large messages between ranks of one host are copied twice. An MPI
  that does not notice prints errors or aborts.
fixes:
  - text: Tell Open MPI not to try.
    env: {OMPI_MCA_btl_vader_single_copy_mechanism: none}
    when: {stack: [Open MPI], not: {version: ">=5"}}
  - text: Tell Open MPI not to try.
    env: {OMPI_MCA_smsc: ^cma}
    when: {stack: [Open MPI], version: ">=5"}
  - text: >
      If the site's policy allows it, ask an admin to lower ptrace_scope. Leaving level 3 takes a
      reboot.
    command: sudo sysctl kernel.yama.ptrace_scope=0
sources:
  - open-mpi/ompi opal/mca/smsc/cma/smsc_cma_component.c
  - openucx/ucx src/uct/sm/scopy/cma/cma_md.c
