title: The launcher lost one of its daemons
role: aftermath
match:
  - lost communication with a remote daemon
  - daemon has unexpectedly failed after launch
  - 'assert \(!closed\) failed'
  - 'FORCE-TERMINATE'
  - 'weft: rank \d+ of \d+ lost its launcher'
help:
  - help-errmgr-base.txt / node-died
  - help-errmgr-base.txt / no-path
severity: failed
why: >
  A helper process of the launcher went away. This follows almost any failure: a rank or the daemon
  ran out of memory, the node went down, or the nodes run different versions of the MPI. The first
  message before it tells which.
fixes:
  - text: Check that every node has the same MPI version at the same path, and that no firewall stands between them.
    command: weft doctor --hosts NODE1,NODE2
  - text: Look on that node for an out-of-memory kill or a crash, and for the application's own error.
    command: dmesg -T | tail -n 50
  - text: >-
      If the nodes have several networks, keep the launcher to the one that they share, as in
      --mca oob_tcp_if_include eth0. This lists the interfaces.
    command: ip -br addr
    when: {message: [ORTE]}
sources:
  - openpmix/prrte src/mca/errmgr/base/help-errmgr-base.txt
examples:
  - {text: "PRTE has lost communication with a remote daemon.", expect: failed}
  - {text: "weft: rank 1 of 2 lost its launcher", expect: failed}
  - {text: "daemon started", expect: silent}
