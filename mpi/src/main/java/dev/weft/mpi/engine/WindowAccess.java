package dev.weft.mpi.engine;

import java.lang.foreign.MemorySegment;

/**
 * A window, as an engine sees it. Places are in bytes from the start of the target's part. They
 * have been checked, and so have epochs.
 */
public interface WindowAccess {
  /** Where a window's memory comes from. */
  enum Flavor {
    CREATE,
    ALLOCATE,
    ALLOCATE_SHARED
  }

  /** Named as the functions {@code MPI_Win_*}. */
  enum Synchronization {
    FENCE,
    LOCK,
    LOCK_SHARED,
    UNLOCK,
    LOCK_ALL,
    UNLOCK_ALL,
    FLUSH,
    FLUSH_ALL,
    SYNC,
    POST,
    START,
    COMPLETE,
    WAIT,
    TEST,
    FREE
  }

  /** Whether an access is complete when its call returns, and may be given any segment. */
  boolean isImmediate();

  /** This rank's part, or in a shared window any rank's. Valid until the window is freed. */
  MemorySegment memoryOf(int rank);

  void put(MemorySegment data, long offset, long bytes, int target, long place);

  void get(MemorySegment into, long offset, long bytes, int target, long place);

  /** {@code previous} gets what the target held, unless it is empty. Both start at the offset. */
  void accumulate(
      MemorySegment data,
      MemorySegment previous,
      long offset,
      long count,
      Element type,
      Operator.Predefined op,
      int target,
      long place);

  void compareAndSwap(
      MemorySegment data,
      MemorySegment expected,
      MemorySegment previous,
      Element type,
      int target,
      long place);

  /**
   * Gives false only for a {@code TEST} that finds the epoch still open.
   *
   * @param target of a lock, an unlock or a flush
   * @param group the ranks of a post or a start
   */
  boolean synchronize(Synchronization kind, int target, int[] group);
}
