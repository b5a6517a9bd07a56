title: The program used one buffer for both sending and receiving
match:
  - Buffers must not be aliased
  - memcpy arguments alias each other
  - memcpy argument memory ranges overlap
severity: failed
why: >-
  MPI forbids the send and the receive buffer of a call to overlap. Some MPIs let it pass, so the
  program may have run elsewhere; this one checks.
fixes:
  - text: >-
      Pass MPI_IN_PLACE as the send buffer (for a scatter, as the root's receive buffer), or use a
      separate buffer.
  - text: Turn the check off until the program is fixed.
    env: {MPICH_NO_BUFFER_ALIAS_CHECK: '1'}
    when: {any: [{stack: [Cray MPICH]}, {message: [MPICH_NO_BUFFER_ALIAS_CHECK]}]}
  - text: With Intel MPI, accept the call as older releases did.
    env: {I_MPI_COMPATIBILITY: '4'}
    when: {not: {stack: [MPICH, MVAPICH, Cray MPICH, Open MPI]}}
  - text: With MPICH, turn the check of collectives off until the program is fixed.
    env: {MPIR_CVAR_COLL_ALIAS_CHECK: '0'}
    when: {not: {stack: [Cray MPICH, Intel MPI]}}
explains: [mpich-invalid-buffer, mpich-assertion-failed]
sources:
  - pmodels/mpich src/mpi/errhan/errnames.txt
  - pmodels/mpich src/include/mpir_err.h
examples:
  - text: |
      Fatal error in internal_Allreduce: Invalid buffer pointer, error stack:
      internal_Allreduce(92).: Buffers must not be aliased
    expect: failed
    fix: MPI_IN_PLACE
  - text: 'warning: pointers may be aliased'
    expect: silent
