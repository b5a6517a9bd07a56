title: An internal check of the MPI library failed in {file|its source}
role: symptom
match:
  - 'Assertion failed in file \S*(?:src[/\\](?:mpi|util|include|binding)|mpid|ch[34]|adio|helper_fns)\S* at line'
capture:
  - 'in file \S*?(?<file>\w{1,28}\.[ch]) at'
severity: failed
why: >-
  The library met a state that it does not expect. That is a fault of this release, often fixed in a
  later one, or the program has overwritten memory or passed sizes that overflow.
fixes:
  - text: >-
      Upgrade to a newer release of this MPI, or try another MPI to see whether the fault follows
      the program.
  - text: With Intel MPI, bypass its shared-memory code.
    env: {I_MPI_FABRICS: ofi}
    when: {all: [{not: {stack: [MPICH, MVAPICH, Cray MPICH, Open MPI]}}, {message: [shm, intel]}]}
  - text: >-
      Check the program for buffer overruns (-fsanitize=address), messages over 2 GB, and MPI
      calls from several threads without MPI_THREAD_MULTIPLE.
sources:
  - pmodels/mpich src/util/mpir_assert.c
examples:
  - text: 'Assertion failed in file src/mpid/ch4/src/ch4_comm.c at line 120: comm != NULL'
    expect: failed
  - text: 'Assertion failed in file solver/grid.c at line 12: n > 0'
    expect: silent
