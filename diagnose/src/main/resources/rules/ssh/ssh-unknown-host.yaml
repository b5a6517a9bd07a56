title: ssh cannot resolve the host name {name|that it was given}
match:
  - 'ssh: Could not resolve hostname'
capture:
  - resolve hostname (?<name>[\w.-]{1,32})
severity: failed
why: >-
  A name in the host list is misspelt, or is in neither DNS nor /etc/hosts on the node that starts
  it. A stray word or a wrong separator in the host file is also read as a name.
fixes:
  - text: >-
      Open MPI cuts host names at the first dot. Keep the full names: --mca orte_keep_fqdn_hostnames
      1 (prte_keep_fqdn_hostnames in Open MPI 5).
    when: {log: ['\.svc(?:\.cluster\.local)?\b'], not: {message: ['hostname \S+\.\w']}}
  - text: >-
      Correct the name in the host file or host list, or use IP addresses, or add it to /etc/hosts
      on every node.
    command: getent hosts {name|NODE}
  - text: >-
      Add every node to /etc/hosts on all nodes. In Kubernetes, wait until the workers' DNS names
      exist before mpirun starts.
sources:
  - openssh/openssh-portable ssh.c
examples:
  - text: 'ssh: Could not resolve hostname node9: Name or service not known'
    expect: failed
  - text: 'debug2: resolving "node2" port 22'
    expect: silent
