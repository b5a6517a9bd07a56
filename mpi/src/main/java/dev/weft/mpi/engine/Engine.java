package dev.weft.mpi.engine;

import java.util.List;

/** A started MPI. One thread at a time calls it; see {@link ThreadLock}. */
public interface Engine {
  Context world();

  /** Asked for once. */
  Context self();

  String version();

  /** The greatest tag. */
  int tagLimit();

  /** Whether it may be given segments on the Java heap. */
  boolean reachesHeap();

  /** Asked for only by a job that uses a GPU. */
  default GpuSupport gpuSupport(GpuAwareness awareness) {
    return GpuSupport.NONE;
  }

  /** Whether a collective operation throws if it has not filled its result for want of data. */
  boolean checksCounts();

  /** Whether a non-blocking collective operation may end in {@link Transfer.Abandoned}. */
  default boolean mayAbandon() {
    return false;
  }

  /** Waits until one of the transfers is done, and gives its index. */
  int awaitAny(List<Transfer> transfers);

  /** Leaves the job, together with the other ranks. */
  void finish();

  /**
   * The JVM is shutting down before {@link #finish}: sees to it that the launcher fails the job.
   */
  default void exitEarly() {}

  /** Ends every rank of the job. Does not return. */
  void abort(int status);
}
