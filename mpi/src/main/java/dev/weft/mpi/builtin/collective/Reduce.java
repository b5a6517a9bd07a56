package dev.weft.mpi.builtin.collective;

import java.lang.foreign.MemorySegment;

/** The reductions whose result differs from rank to rank. All keep the order of ranks. */
@SuppressWarnings({"ReferenceEquality", "MemorySegmentReferenceEquality"}) // in place
public final class Reduce {
  private Reduce() {}

  /** Up a binomial tree, whose top is rank 0 if the order matters. */
  public static Schedule toRoot(
      Schedule s, MemorySegment data, MemorySegment into, long bytes, int root) {
    int top = s.isCommutative() ? root : 0;
    int place = (s.rank - top + s.size) % s.size;
    int span = place == 0 ? s.size : Integer.lowestOneBit(place);
    MemorySegment partial = data;
    for (int distance = 1; distance < span && place + distance < s.size; distance *= 2) {
      MemorySegment sum = distance > 1 ? partial : s.rank == root ? into : s.scratch(bytes);
      s.receive((place + distance + top) % s.size, sum, 0, bytes);
      s.combinedAfter(partial, 0);
      s.await();
      partial = sum;
    }
    if (place != 0) {
      s.send((place - span + top) % s.size, partial, 0, bytes);
      s.await();
      if (s.rank == root) {
        s.receive(top, into, 0, bytes);
      }
    } else if (s.rank != root) {
      s.send(root, partial, 0, bytes);
    } else if (partial != into) {
      s.copy(partial, 0, into, 0, bytes);
    }
    return s;
  }

  /** After round k, a rank holds the combined data of the 2^k ranks that end with it. */
  public static Schedule scan(
      Schedule s, MemorySegment data, MemorySegment into, long bytes, boolean inclusive) {
    MemorySegment partial = data;
    MemorySegment next = s.scratch(bytes);
    for (int distance = 1; distance < s.size; distance *= 2) {
      if (s.rank + distance < s.size) {
        s.send(s.rank + distance, partial, 0, bytes);
      }
      if (s.rank >= distance) {
        s.receive(s.rank - distance, next, 0, bytes);
        s.combinedBefore(partial, 0);
        MemorySegment free = distance == 1 ? s.scratch(bytes) : partial;
        partial = next;
        next = free;
      }
      s.await();
    }
    if (inclusive) {
      if (partial != into) {
        s.copy(partial, 0, into, 0, bytes);
      }
      return s;
    }
    if (s.rank + 1 < s.size) {
      s.send(s.rank + 1, partial, 0, bytes);
    }
    if (s.rank > 0) {
      s.receive(s.rank - 1, into, 0, bytes);
    }
    return s;
  }

  /** Pairwise. The shares come from ever lower ranks, then wrap round to the highest. */
  public static Schedule scatter(
      Schedule s, MemorySegment data, ShareLayout shares, MemorySegment into) {
    long bytes = shares.bytes(s.rank);
    boolean hasHigher = s.rank + 1 < s.size;
    MemorySegment higher = hasHigher ? s.scratch(bytes) : MemorySegment.NULL;
    s.copy(data, shares.offset(s.rank), into, 0, bytes);
    for (int distance = 1; distance < s.size; distance++) {
      int to = (s.rank + distance) % s.size;
      int from = (s.rank - distance + s.size) % s.size;
      s.send(to, data, shares.offset(to), shares.bytes(to));
      MemorySegment sum = from < s.rank ? into : higher;
      s.receive(from, sum, 0, bytes);
      if (from != s.size - 1) {
        s.combinedBefore(sum, 0);
      }
      s.await();
    }
    if (hasHigher) {
      s.copy(higher, 0, into, 0, bytes);
      s.combinedAfter(into, 0);
    }
    return s;
  }
}
