title: Intel MPI no longer has the fabric {fabric|in I_MPI_FABRICS}
stack: Intel MPI
versions: '>=2019'
match:
  - fabric is unknown or has been removed
  - fabric has been removed from the product
capture:
  - '(?<fabric>[\w:]{1,20}) fabric (?:is|has)'
severity: harmless
why: >-
  Since 2019 every network goes through libfabric, and I_MPI_FABRICS takes only shm:ofi, ofi or
  shm. The job goes on with the default, shm:ofi, and the provider that Intel MPI picks.
fixes:
  - text: Unset I_MPI_FABRICS, or give it the default.
    env: {I_MPI_FABRICS: 'shm:ofi'}
  - text: If the old value was meant to force TCP, select libfabric's tcp provider.
    env: {FI_PROVIDER: tcp}
    when: {message: [tcp fabric]}
sources:
  - Intel MPI 2021.17, the texts in libmpi.so and mpiexec.hydra
examples:
  - text: 'MPI startup(): shm:dapl fabric is unknown or has been removed from the product'
    expect: harmless
    fix: shm:ofi
  - text: '[0] MPI startup(): I_MPI_FABRICS=shm:ofi'
    expect: silent
