title: MPI seems to have read a GPU buffer as if it were host memory
match:
  - invalid permissions for mapped object
  - 'Signal code: Invalid permissions \(2\)'
  - 'Caught signal 11 \(Segmentation fault(?!: (invalid perm|Sent by))'
  - '==== backtrace'
when: {sign: [gpu], any: [{message: [invalid permissions]}, {log: [ucp_dt_pack, ucp_tag_send, opal_convertor_, ompi_datatype_sndrcv, MPIR_Localcopy, MPIR_Typerep_, 'uct_\w+_ep_am_short']}]}
severity: failed
why: >-
  A rank of a GPU job crashed at an address that the CPU may not touch, or while MPI copied a
  buffer. That is how it looks when a device pointer goes to an MPI or UCX that has no GPU support,
  or has it turned off. If only host buffers go to MPI, look for a wrong count or pointer instead.
fixes:
  - text: >-
      Use a GPU-aware build: both UCX and MPI configured --with-cuda (or --with-rocm). These show
      whether yours is.
    command: ucx_info -d | grep -E 'cuda|rocm'; ompi_info | grep -iE 'cuda|rocm'
  - text: >-
      Turn the support on: keep cuda_copy,cuda_ipc (or rocm) in UCX_TLS, or unset it; set
      OMPI_MCA_opal_cuda_support=true for conda's Open MPI. If UCX has it already, turn off its
      cache of memory types.
    env: {UCX_MEMTYPE_CACHE: 'n'}
    when: {not: {stack: [Cray MPICH, MVAPICH, Intel MPI]}}
  - text: Turn the support on.
    env: {MPICH_GPU_SUPPORT_ENABLED: '1'}
    when: {stack: [Cray MPICH]}
  - text: 'Turn the support on (MVAPICH2: MV2_USE_CUDA=1).'
    env: {MVP_ENABLE_GPU: '1'}
    when: {stack: [MVAPICH]}
  - text: Turn the support on.
    env: {I_MPI_OFFLOAD: '1'}
    when: {stack: [Intel MPI]}
  - text: >-
      Turn off the application's GPU-aware option, so that it copies buffers to the host first.
sources:
  - openucx/ucx docs/source/faq.md
examples:
  - text: |
      [node1:90   :0:90] Caught signal 11 (Segmentation fault: invalid permissions for mapped object at address 0x7f3a00200000)
      1 /lib/libc.so.6(__memcpy_avx_unaligned+0x4e)
      2 /opt/ucx/lib/libucp.so.0(ucp_dt_pack+0x99)
      3 ./halo_cuda(main+0x120)
    expect: failed
    fix: '--with-cuda'
  - text: '[node1:90   :0:90] Caught signal 11 (Segmentation fault: invalid permissions for mapped object at address 0x401000)'
    expect: silent
