package dev.weft.mpi.libmpi;

import java.util.Locale;

/**
 * Every function of the library that the engine calls, but for those of {@link Shortcuts}. {@code
 * COMM_DUP} is {@code MPI_Comm_dup}. True marks those that may wait for other ranks or for a disk.
 */
enum Function {
  INIT_THREAD,
  FINALIZE,
  ABORT,
  ERROR_CLASS,
  ERROR_STRING,
  GET_ELEMENTS_X,
  INFO_CREATE,
  INFO_SET,
  INFO_FREE,
  OP_CREATE,
  OP_FREE,
  TYPE_CONTIGUOUS,
  TYPE_CREATE_HVECTOR,
  TYPE_CREATE_STRUCT,
  TYPE_CREATE_RESIZED,
  TYPE_COMMIT,
  TYPE_FREE,

  SEND(true),
  SSEND(true),
  RECV(true),
  SENDRECV(true),
  ISEND,
  ISSEND,
  IRECV,
  ISENDRECV,
  MPROBE(true),
  IMPROBE,
  IMRECV,
  CANCEL,
  TEST_CANCELLED,

  // Named as the constants of Collective.Kind.
  BARRIER(true),
  BCAST(true),
  GATHER(true),
  GATHERV(true),
  SCATTER(true),
  SCATTERV(true),
  ALLGATHER(true),
  ALLGATHERV(true),
  ALLTOALL(true),
  ALLTOALLV(true),
  REDUCE(true),
  ALLREDUCE(true),
  SCAN(true),
  EXSCAN(true),
  REDUCE_SCATTER(true),
  IBARRIER,
  IBCAST,
  IGATHER,
  IGATHERV,
  ISCATTER,
  ISCATTERV,
  IALLGATHER,
  IALLGATHERV,
  IALLTOALL,
  IALLTOALLV,
  IALLTOALLW,
  IREDUCE,
  IALLREDUCE,
  ISCAN,
  IEXSCAN,
  IREDUCE_SCATTER,

  COMM_RANK,
  COMM_SIZE,
  COMM_GROUP,
  COMM_GET_ATTR,
  COMM_CREATE_ERRHANDLER,
  COMM_SET_ERRHANDLER,
  COMM_SET_INFO(true),
  COMM_DUP(true),
  COMM_SPLIT(true),
  COMM_SPLIT_TYPE(true),
  COMM_CREATE_GROUP(true),
  COMM_FREE,
  INTERCOMM_CREATE(true),
  INTERCOMM_MERGE(true),
  GROUP_INCL,
  GROUP_TRANSLATE_RANKS,
  GROUP_FREE,

  WIN_CREATE(true),
  WIN_ALLOCATE(true),
  WIN_ALLOCATE_SHARED(true),
  WIN_SHARED_QUERY,
  WIN_GET_NAME,
  WIN_SET_ERRHANDLER,
  WIN_FREE(true),
  WIN_FENCE(true),
  WIN_LOCK(true),
  WIN_UNLOCK(true),
  WIN_LOCK_ALL(true),
  WIN_UNLOCK_ALL(true),
  WIN_FLUSH(true),
  WIN_FLUSH_ALL(true),
  WIN_SYNC,
  WIN_POST,
  WIN_START(true),
  WIN_COMPLETE(true),
  WIN_WAIT(true),
  WIN_TEST,
  // These wait where the library acquires a lock, or learns of a post, only at the first access.
  PUT(true),
  GET(true),
  ACCUMULATE(true),
  GET_ACCUMULATE(true),
  COMPARE_AND_SWAP(true),

  FILE_OPEN(true),
  FILE_CLOSE(true),
  FILE_SET_VIEW(true),
  FILE_GET_SIZE,
  FILE_SET_SIZE(true),
  FILE_PREALLOCATE(true),
  FILE_SET_ATOMICITY(true),
  FILE_SYNC(true),
  FILE_SEEK_SHARED(true),
  FILE_GET_POSITION_SHARED(true),
  FILE_READ_AT(true),
  FILE_READ_AT_ALL(true),
  FILE_READ_SHARED(true),
  FILE_WRITE_AT(true),
  FILE_WRITE_AT_ALL(true),
  FILE_WRITE_SHARED(true);

  final boolean waits;

  Function() {
    this(false);
  }

  Function(boolean waits) {
    this.waits = waits;
  }

  String symbol() {
    return "MPI_" + name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
  }
}
