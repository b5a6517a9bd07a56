title: A PSM connection to another rank timed out
role: echo
match:
  - Detected connection timeout
  - Couldn't connect to .{0,100}Still trying
  - ep_connect ret(?:ur|ru)ned error
severity: failed
why: >-
  The other rank did not answer. It has died or is still starting, the two chose different
  adapters or job keys, or the fabric between them is down.
fixes:
  - text: >-
      Look for a rank that died first: an earlier error, a segmentation fault, or an out-of-memory
      kill in dmesg or the scheduler's record.
  - text: >-
      Check that the ports on both hosts are active and on one network, and name the adapter
      (PSM3_NIC, or HFI_UNIT for PSM2).
  - text: If a large job only starts slowly, wait longer.
    env: {PSM2_CONNECT_TIMEOUT: '>=600', PSM3_CONNECT_TIMEOUT: '>=600'}
sources:
  - cornelisnetworks/opa-psm2 ptl_ips/ips_proto_connect.c
examples:
  - text: |
      node1.4711Couldn't connect to node2 (and 3 others). Time elapsed 00:01:00. Still trying...
    expect: failed
  - text: Couldn't connect to the licence server
    expect: silent
