title: A rank did not get the UCX address of its peer
stack: Open MPI
match:
  - Failed to receive UCX worker address
severity: failed
why: >-
  The peer published none, because UCX did not start there and it chose another pml, or PMIx lost
  the record. One node without a working adapter is enough.
fixes:
  - text: Force --mca pml ucx, so that the node where UCX fails says so, and compare the nodes.
    command: weft doctor --hosts a,b
  - text: 'Do without UCX: --mca pml ob1, or --mca pml ^ucx. Between nodes that usually means TCP.'
    env: {OMPI_MCA_pml: ob1}
  - text: Under srun, build Open MPI with the PMIx that Slurm uses, or try PMIX_MCA_gds=hash.
    when: {not: {sign: [outside-slurm]}}
explains:
  - openmpi-init-failed
  - openmpi-ucx-endpoint-failed
  - openmpi-internal-error
sources:
  - open-mpi/ompi ompi/mca/pml/ucx/pml_ucx.c
examples:
  - text: '[node1:71] pml_ucx.c:178  Error: Failed to receive UCX worker address: Not found (-13)'
    expect: failed
  - text: got proc 1 address, size 200
    expect: silent
