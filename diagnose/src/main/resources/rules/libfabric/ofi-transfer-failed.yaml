title: The network layer failed to deliver a message
role: echo
match:
  - OFI poll failed
  - 'OFI tagged \w+(?: sync)? failed'
  - 'OFI rdma \w+ failed'
  - OFI send failed
  - OFI inject failed
  - OFI peek failed
  - OFI Counter wait failed
  - 'OFI call (?:tsend\w*|tinject\w*|trecv\w*|send|inject|rdma_\w+) failed'
severity: failed
why: >-
  libfabric reported an error for a transfer. Most often the other rank had died, and this error is
  a consequence. If none did, the provider ran out of resources, chose an interface that does not
  connect the hosts, or the link failed.
fixes:
  - text: >-
      Look for a rank that died first: an earlier error, a segmentation fault, or an out-of-memory
      kill in dmesg or the scheduler's record.
  - text: >-
      Try another provider: verbs, psm3 or mlx on a fast fabric, or tcp with the right interface
      in FI_TCP_IFACE.
    env: {FI_PROVIDER: tcp}
    when: {not: {any: [{stack: [Cray MPICH]}, {log: ['MPICH ERROR \[Rank', /opt/cray, FI_CXI_, 'nic=cxi']}]}}
  - text: Match messages in software, and watch memory with another monitor.
    env: {FI_CXI_RX_MATCH_MODE: software, FI_MR_CACHE_MONITOR: memhooks}
    when: {any: [{stack: [Cray MPICH]}, {log: ['MPICH ERROR \[Rank', /opt/cray, FI_CXI_, 'nic=cxi']}]}
  - text: >-
      Rule out a stale registration cache, and have libfabric give its reason. A newer MPI and
      libfabric fix many such faults.
    env: {FI_MR_CACHE_MAX_COUNT: '0', FI_LOG_LEVEL: warn}
cases:
  - when: {message: [':\s*Bad address']}
    title: The network layer could not read a message's buffer
    why: >-
      The address is not host memory that the adapter can register. Usually it is GPU memory while
      GPU support is off, or the buffer is shorter than its count.
    fixes:
      - text: >-
          For GPU buffers with Cray MPICH, link the GTL library (module craype-accel-*) and turn
          GPU support on. Intel MPI needs I_MPI_OFFLOAD=1.
        env: {MPICH_GPU_SUPPORT_ENABLED: '1'}
      - text: >-
          Check the buffer's length against the count, and that it is not freed before the call
          completes.
  - when: {message: [Message too long, Truncation error]}
    why: >-
      A message was larger than its receive buffer, or than the provider can carry.
    fixes:
      - text: >-
          Check that the receive count matches what is sent, and split messages of more than 1 GB
          into smaller ones.
      - text: >-
          Look for a rank that died first: an earlier error, a segmentation fault, or an
          out-of-memory kill in dmesg or the scheduler's record.
sources:
  - pmodels/mpich src/mpid/ch4/netmod/ofi/errnames.txt
examples:
  - text: |
      MPIDI_OFI_handle_cq_error(1000): OFI poll failed (ofi_events.c:1000:MPIDI_OFI_handle_cq_error:Connection reset by peer)
    expect: failed
  - text: |
      MPIDI_OFI_send_normal(370): OFI tagged senddata failed (ofi_send.h:370:MPIDI_OFI_send_normal:Bad address)
    expect: failed
    fix: MPICH_GPU_SUPPORT_ENABLED
  - text: 'OFI poll interval: 10'
    expect: silent
