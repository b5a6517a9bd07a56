package dev.weft.mpi.builtin.collective;

import java.lang.foreign.MemorySegment;

/**
 * The algorithms of alltoall and alltoallv. Both send the same messages, so ranks need not agree on
 * one, and each can choose by the counts that only it knows.
 */
public enum Alltoall {
  AUTO,
  /** Starts every send and receive at once. */
  LINEAR,
  /** Talks to one pair of peers at a time, so that long messages do not fight for the cache. */
  PAIRWISE;

  private static final long LEAST_PAIRWISE_SHARE = 256 << 10;

  public Schedule plan(
      Schedule s, MemorySegment data, ShareLayout sent, MemorySegment into, ShareLayout received) {
    boolean pairwise = this == PAIRWISE || (this == AUTO && mean(s, sent) >= LEAST_PAIRWISE_SHARE);
    for (int distance = 1; distance < s.size; distance++) {
      int to = (s.rank + distance) % s.size;
      int from = (s.rank - distance + s.size) % s.size;
      s.send(to, data, sent.offset(to), sent.bytes(to));
      s.receive(from, into, received.offset(from), received.bytes(from));
      if (pairwise) {
        s.await();
      }
    }
    s.copy(data, sent.offset(s.rank), into, received.offset(s.rank), received.bytes(s.rank));
    return s;
  }

  private static long mean(Schedule s, ShareLayout shares) {
    long total = 0;
    for (int rank = 0; rank < s.size; rank++) {
      total += shares.bytes(rank);
    }
    return total / s.size;
  }
}
