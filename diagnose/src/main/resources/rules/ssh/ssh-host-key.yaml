title: ssh does not trust the other node's host key
match:
  - Host key verification failed
  - The authenticity of host .{1,200}can't be established
severity: failed
why: >-
  The launcher starts ranks through ssh, which cannot ask whether to accept an unknown or changed
  key. Every name in the host list must be known, and on every node, because nodes also start each
  other.
fixes:
  - text: >-
      Add each node's key to known_hosts under the name that the host list uses, or ssh to each
      once. Remove a changed key first with ssh-keygen -R.
    command: ssh-keyscan NODE1 NODE2 >> ~/.ssh/known_hosts
  - text: Set "StrictHostKeyChecking accept-new" for the cluster's nodes in ~/.ssh/config.
  - text: If ssh works from this node to all others, start every daemon from here.
    env: {OMPI_MCA_plm_rsh_no_tree_spawn: '1'}
    when: {not: {any: [{stack: [MPICH, Intel MPI, MVAPICH]}, {version: ">=5"}]}}
cases:
  - when: {log: ['Permanently added'], not: {log: [Host key verification failed]}}
    severity: harmless
    why: ssh asked about a new host key, and it was accepted. It will not ask again for that name.
sources:
  - openssh/openssh-portable sshconnect.c
examples:
  - text: Host key verification failed.
    expect: failed
    fix: known_hosts
  - text: "debug1: Host 'node2' is known and matches the ED25519 host key."
    expect: silent
