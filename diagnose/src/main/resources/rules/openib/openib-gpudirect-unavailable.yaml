title: GPUDirect RDMA was asked for, but is not available
stack: Open MPI
versions: <5
match:
  - You requested to run with CUDA GPU Direct RDMA support
help:
  - help-mpi-btl-openib.txt / driver_no_gdr_support
  - help-mpi-btl-openib.txt / CUDA_no_gdr_support
severity: failed
why: >-
  btl_openib_want_cuda_gdr is set, and either the peer-memory kernel module is not loaded or Open
  MPI was built without CUDA.
fixes:
  - text: >-
      Load nvidia-peermem (nv_peer_mem with older drivers) on every node, and use an Open MPI built
      with --with-cuda.
  - text: 'Stage through host memory: --mca btl_openib_want_cuda_gdr 0.'
    env: {OMPI_MCA_btl_openib_want_cuda_gdr: '0'}
  - text: >-
      Send through UCX: --mca pml ucx --mca btl ^openib. If ompi_info lists no pml ucx, rebuild Open
      MPI with --with-ucx --without-verbs.
    env: {OMPI_MCA_pml: ucx, OMPI_MCA_btl: ^openib}
sources:
  - open-mpi/ompi opal/mca/btl/openib/btl_openib_mca.c
examples:
  - text: |
      --------------------------------------------------------------------------
      You requested to run with CUDA GPU Direct RDMA support
      --------------------------------------------------------------------------
    expect: failed
  - text: btl_openib_have_cuda_gdr = true
    expect: silent
