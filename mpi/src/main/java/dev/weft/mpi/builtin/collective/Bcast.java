package dev.weft.mpi.builtin.collective;

import java.lang.foreign.MemorySegment;

/** The algorithms of bcast. */
public enum Bcast {
  /** Binomial at any length: ranks that disagree on the length must still meet. */
  AUTO,
  /** The root sends to all. A rank that is not running holds up nobody else. */
  LINEAR,
  /** Those that have the data double in each round. */
  BINOMIAL;

  public Schedule plan(Schedule s, MemorySegment data, long bytes, int root) {
    if (this == LINEAR) {
      linear(s, data, bytes, root);
    } else {
      binomial(s, data, bytes, root);
    }
    return s;
  }

  private static void linear(Schedule s, MemorySegment data, long bytes, int root) {
    if (s.rank != root) {
      s.receive(root, data, 0, bytes);
      return;
    }
    for (int i = 1; i < s.size; i++) {
      s.send((root + i) % s.size, data, 0, bytes);
    }
  }

  private static void binomial(Schedule s, MemorySegment data, long bytes, int root) {
    int place = (s.rank - root + s.size) % s.size;
    int span = place == 0 ? 2 * Integer.highestOneBit(s.size) : Integer.lowestOneBit(place);
    if (place != 0) {
      s.receive((place - span + root) % s.size, data, 0, bytes);
      s.await();
    }
    for (int distance = span / 2; distance > 0; distance /= 2) {
      if (place + distance < s.size) {
        s.send((place + distance + root) % s.size, data, 0, bytes);
      }
    }
  }
}
