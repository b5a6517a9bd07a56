package dev.weft.mpi.builtin.message;

import dev.weft.mpi.engine.Envelope;
import java.lang.foreign.MemorySegment;

/**
 * The way to one rank. It hands the envelopes that come from there to the {@link Matcher} in the
 * order in which they were sent, and no method of it waits.
 */
public interface Link {
  void send(Send send);

  /** The short way for a blocking send. If it says no, nothing has happened. */
  default boolean trySend(int context, int tag, int signature, MemorySegment data, long bytes) {
    return false;
  }

  /**
   * The short way for a blocking receive that no other competes with: looks up to {@code turns}
   * times for the next message, and takes it if it matches, fits and has its data with it. If it
   * says no, nothing has happened.
   */
  default boolean tryReceive(
      int context,
      int tag,
      int signature,
      MemorySegment into,
      long bytes,
      Envelope result,
      int turns) {
    return false;
  }

  /** Gets the data of a rendezvous, which has matched {@code receive}. */
  void fetch(Receive receive, int id, long location);

  /** Does a little of what there is to do, and says whether there was anything. */
  boolean poll();

  /** Whether something waits for the other rank to make room. */
  boolean isBlocked();

  /** Says how much memory the other rank's unmatched messages now take here. */
  void reportBacklog(long bytes);
}
