title: The kernel refuses direct copies between ranks
stack: Open MPI
match:
  - 'Read -1, expected \d+, errno =\s*(1|38|3)\b'
  - 'Wrote -1, expected \d+, errno =\s*(1|38|3)\b'
severity: degraded
why: >-
  Open MPI copies large messages straight from the sender's memory with process_vm_readv, which this
  container or kernel forbids. Each copy is then redone through a shared buffer: results stay
  correct, but it is slower and floods the output.
fixes:
  - text: 'Stop trying single copy: --mca btl_vader_single_copy_mechanism none.'
    env: {OMPI_MCA_btl_vader_single_copy_mechanism: none}
    when: {not: {version: '>=5'}}
  - text: 'Stop trying single copy: --mca smsc ^cma.'
    env: {OMPI_MCA_smsc: ^cma}
    when: {version: '>=5'}
  - text: >-
      Allow it, which is faster: docker run --cap-add=SYS_PTRACE, or sysctl
      kernel.yama.ptrace_scope=0 on the host.
cases:
  - when: {message: ['errno =\s*3\b']}
    title: A rank could not find the peer that it copies from
    why: >-
      A rank tried to read the memory of a peer that it cannot find. Either the peer had already
      died, or each rank runs in a container with its own process ids.
    fixes:
      - text: If a rank died, fix that first. Otherwise start the containers in one PID namespace.
      - text: 'Stop trying single copy: --mca btl_vader_single_copy_mechanism none.'
        env: {OMPI_MCA_btl_vader_single_copy_mechanism: none}
        when: {not: {version: '>=5'}}
      - text: 'Stop trying single copy: --mca smsc ^cma.'
        env: {OMPI_MCA_smsc: ^cma}
        when: {version: '>=5'}
sources:
  - open-mpi/ompi opal/mca/btl/vader/btl_vader_get.c
  - open-mpi/ompi opal/mca/smsc/cma/smsc_cma_module.c
examples:
  - text: '[0123456789ab:00042] Read -1, expected 65536, errno = 1'
    expect: degraded
    fix: single_copy_mechanism
  - text: '[node1:42] Read -1, expected 65536, errno = 14'
    expect: silent
