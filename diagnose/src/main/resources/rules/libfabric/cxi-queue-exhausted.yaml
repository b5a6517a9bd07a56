title: A queue of the Slingshot adapter is full
match:
  - completion queue exhaustion
  - OFI is failing to make progress
  - Event Queue overflow detected
severity: failed
why: >-
  A rank has more operations outstanding, or gets messages faster, than its queue holds. The job
  then hangs or aborts. A larger queue only delays that if the program keeps posting receives
  without completing them.
fixes:
  - text: 'Keep fewer receives and sends outstanding: complete them in batches with MPI_Waitall.'
  - text: Match in software, which lifts the adapter's limit on posted receives.
    env: {FI_CXI_RX_MATCH_MODE: software}
  - text: For short bursts, enlarge the queue and its buffers.
    # Above the defaults of libfabric 2.2 and later: 131072 entries and 12 MiB.
    env:
      FI_CXI_DEFAULT_CQ_SIZE: '>=262144'
      FI_CXI_OFLOW_BUF_SIZE: '>=16777216'
      FI_CXI_CQ_FILL_PERCENT: '<=20'
explains: [ofi-transfer-failed, cxi-undeliverable]
sources:
  - ofiwg/libfabric man/fi_cxi.7.md
  - https://github.com/ofiwg/libfabric/issues/9286
  - argonne-lcf/user-guides docs/aurora/known-issues.md
examples:
  - text: 'PE 4: MPICH WARNING: OFI is failing to make progress on posting a receive.'
    expect: failed
  - text: 'completion queue size: 131072'
    expect: silent
