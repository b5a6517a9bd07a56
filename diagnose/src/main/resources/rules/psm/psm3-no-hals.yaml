title: The psm3 provider was probed and has nothing to offer
match:
  - No HALs registered
severity: harmless
why: >-
  This build of psm3 has no hardware layer, and says so when libfabric asks it. libfabric then
  takes another provider, and the job is not affected.
fixes:
  - text: Nothing is needed. To remove the message, use a newer MPICH or leave psm3 out.
    env: {FI_PROVIDER: '^psm3'}
sources:
  - ofiwg/libfabric prov/psm3/psm3/psm2_hal.c
  - https://github.com/pmodels/mpich/issues/6518
examples:
  - text: 'node1:rank3.solver: No HALs registered'
    expect: harmless
  - text: 'HAL: verbs'
    expect: silent
