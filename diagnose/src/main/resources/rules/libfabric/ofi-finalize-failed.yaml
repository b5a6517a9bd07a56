title: The network layer failed in MPI_Finalize, after the work was done
match:
  - 'flush_send_queue\(\d+\)'
  - 'MPIDI_OFI_mpi_finalize_hook\(\d+\)'
  - 'close failed(?<=OFI\s\w{2,8}\sclose\sfailed)'
severity: failed
why: >-
  The program reached its end, so what it wrote before should be complete, but the exit status is
  bad. MPICH flushes its connections at exit, and libfabric's sockets provider fails at that,
  above all on macOS or with a VPN. An operation that was never completed does the same.
fixes:
  - text: Use the tcp provider.
    env: {FI_PROVIDER: tcp}
    when: {not: {any: [{stack: [Cray MPICH]}, {log: ['MPICH ERROR \[Rank', /opt/cray, FI_CXI_]}]}}
  - text: With a recent MPICH, skip the flush.
    env: {MPIR_CVAR_NO_COLLECTIVE_FINALIZE: '1'}
    when: {not: {stack: [Intel MPI]}}
  - text: Use an MPICH built with --with-device=ch3, which needs no libfabric.
  - text: Complete all requests, and free all windows, before MPI_Finalize.
explains: [ofi-transfer-failed]
sources:
  - https://github.com/pmodels/mpich/issues/7760
examples:
  - text: |
      Fatal error in internal_Finalize: Other MPI error, error stack:
      flush_send_queue(990)..........:
      MPIDI_OFI_handle_cq_error(600): OFI poll failed (ofi_events.c:600:MPIDI_OFI_handle_cq_error:Input/output error)
    expect: failed
    fix: FI_PROVIDER=tcp
  - text: MPI_Finalize done
    expect: silent
