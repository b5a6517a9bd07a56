title: The opx provider could not open the Omni-Path adapter
match:
  - Unable to open a context on HFI unit
  - Unable to open HFI unit
  - active HFI devices?, unable to open
  - Unable to open user-specified HFI
severity: failed
why: >-
  Each rank needs a hardware context of the adapter, and none was available: there are more ranks
  than contexts, an earlier job still holds them, or the port is down.
fixes:
  - text: >-
      Check that the port is active, and start no more ranks on a node than it has free contexts.
    command: opainfo; cat /sys/class/infiniband/hfi1_*/nfreectxts
  - text: Use psm2, which can share contexts.
    env: {FI_PROVIDER: psm2}
explains: [ofi-init-failed]
sources:
  - ofiwg/libfabric prov/opx/src/fi_opx_hfi1.c
examples:
  - text: |
      libfabric:31:opx:fabric:fi_opx_hfi1_context_open():520<warn> Unable to open a context on HFI unit 0.
    expect: failed
  - text: Selected HFI unit 0
    expect: silent
