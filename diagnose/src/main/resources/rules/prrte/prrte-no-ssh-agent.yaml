title: mpirun cannot find ssh
stack: Open MPI
match:
  - '"plm_(rsh|ssh)_agent" was set to a path'
  - 'plm_rsh_agent: ssh : rsh'
  - No available launching agents were found
  - orte_plm_base_select failed
help:
  - help-plm-rsh.txt / agent-not-found
  - help-plm-ssh.txt / agent-not-found
severity: failed
why: >-
  Open MPI looks for ssh or rsh as it starts, even for a job on one machine. Small container images
  have neither.
fixes:
  - text: >-
      Install an ssh client: openssh-client on Debian and Ubuntu, openssh-clients on Red Hat,
      openssh with conda.
  - text: 'On one machine, do without: --mca plm isolated, or --mca plm_rsh_agent false.'
    env: {OMPI_MCA_plm: isolated}
    when: {not: {version: '>=5'}}
  - text: 'On one machine, name any program: --prtemca plm_ssh_agent false.'
    env: {PRTE_MCA_plm_ssh_agent: 'false'}
    when: {version: '>=5'}
  - text: If you set the agent yourself, correct its path, and keep /usr/bin on PATH.
explains:
  - openmpi-init-failed
  - prrte-singleton-failed
sources:
  - open-mpi/ompi orte/mca/plm/rsh/plm_rsh_component.c
  - openpmix/prrte src/mca/plm/ssh/plm_ssh_component.c
examples:
  - text: |
      --------------------------------------------------------------------------
      The MCA parameter "plm_rsh_agent" was set to a path
      --------------------------------------------------------------------------
    expect: failed
  - text: mpirun --mca plm_rsh_agent ssh ./app
    expect: silent
