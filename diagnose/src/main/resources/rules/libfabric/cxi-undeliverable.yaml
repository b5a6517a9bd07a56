title: Slingshot could not deliver a message ({code|see the stack})
role: echo
match:
  - Input/output error - (?:UNDELIVERABLE|PTLTE_NOT_FOUND|ENTRY_NOT_FOUND|CANCELED|VNI_NOT_FOUND|NO_TRANSLATION)
  - OFI poll failed.{0,120}UNDELIVERABLE
capture:
  - error - (?<code>[A-Z_]{4,20})
severity: failed
why: >-
  The adapter gave up on a peer. That follows when the peer has died, often for lack of memory, or
  when its node or link is down. In large jobs it also happens when the peer's adapter is overrun
  by unexpected messages.
fixes:
  - text: >-
      Unless a rank died first (an earlier error, or an out-of-memory kill), let the adapter pass to software
      the messages that it cannot match.
    env: {FI_CXI_RX_MATCH_MODE: hybrid}
  - text: Match messages in software, and use the settings that sites give for this error.
    env: {FI_CXI_RX_MATCH_MODE: software, FI_MR_CACHE_MONITOR: memhooks, MPICH_SMP_SINGLE_COPY_MODE: NONE}
  - text: Run again. If the same node is involved each time, exclude it and report it.
explains: [ofi-transfer-failed]
sources:
  - ofiwg/libfabric man/fi_cxi.7.md
  - https://github.com/BLAST-WarpX/warpx/pull/4235
  - https://github.com/BLAST-WarpX/warpx/issues/4234
examples:
  - text: |
      MPIDI_OFI_handle_cq_error(1100): OFI poll failed (ofi_events.c:1100:MPIDI_OFI_handle_cq_error:Input/output error - UNDELIVERABLE)
    expect: failed
    fix: FI_CXI_RX_MATCH_MODE
  - text: mail returned as undeliverable
    expect: silent
