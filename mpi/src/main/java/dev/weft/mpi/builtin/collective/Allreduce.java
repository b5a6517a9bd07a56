package dev.weft.mpi.builtin.collective;

import java.lang.foreign.MemorySegment;

/** The algorithms of allreduce. Both give every rank the same bits. */
@SuppressWarnings({"ReferenceEquality", "MemorySegmentReferenceEquality"}) // in place
public enum Allreduce {
  AUTO,
  /** Recursive doubling: log n rounds, each with all the data. It keeps the order of ranks. */
  DOUBLING,
  /** Each rank reduces one share as it goes round, then the shares go round: least data moved. */
  RING;

  private static final long LEAST_RING_SHARE = 16 << 10;

  public Schedule plan(Schedule s, MemorySegment data, MemorySegment into, long bytes) {
    boolean ring = this == RING || (this == AUTO && bytes >= LEAST_RING_SHARE * s.size);
    if (ring && s.size > 1 && s.isCommutative()) {
      if (this == AUTO) {
        s.beginPreamble();
        doubling(s, MemorySegment.NULL, MemorySegment.NULL, 0);
        s.endPreamble();
      }
      ring(s, data, into, bytes);
    } else {
      doubling(s, data, into, bytes);
    }
    return s;
  }

  private static void doubling(Schedule s, MemorySegment data, MemorySegment into, long bytes) {
    // To get down to a power of two, the first ranks pair up, and the even ones sit out.
    int players = Integer.highestOneBit(s.size);
    int pairs = s.size - players;
    boolean paired = s.rank < 2 * pairs;
    if (paired && s.rank % 2 == 0) {
      s.send(s.rank + 1, data, 0, bytes);
      s.await();
      s.receive(s.rank + 1, into, 0, bytes);
      return;
    }
    MemorySegment partial = data;
    if (paired) {
      s.receive(s.rank - 1, into, 0, bytes);
      s.combinedBefore(data, 0);
      s.await();
      partial = into;
    }
    int place = paired ? s.rank / 2 : s.rank - pairs;
    MemorySegment spare = null;
    for (int distance = 1; distance < players; distance *= 2) {
      int other = place ^ distance;
      int peer = other < pairs ? 2 * other + 1 : other + pairs;
      // The peer may still be reading the old value, so the new one goes elsewhere.
      if (partial == into && spare == null) {
        spare = s.scratch(bytes);
      }
      MemorySegment next = partial == into && spare != null ? spare : into;
      s.send(peer, partial, 0, bytes);
      s.receive(peer, next, 0, bytes);
      if (other < place) {
        s.combinedBefore(partial, 0);
      } else {
        s.combinedAfter(partial, 0);
      }
      s.await();
      partial = next;
    }
    if (partial != into) {
      s.copy(partial, 0, into, 0, bytes);
    }
    if (paired) {
      s.send(s.rank - 1, into, 0, bytes);
    }
  }

  private static void ring(Schedule s, MemorySegment data, MemorySegment into, long bytes) {
    int next = (s.rank + 1) % s.size;
    int previous = (s.rank - 1 + s.size) % s.size;
    for (int round = 0; round < 2 * (s.size - 1); round++) {
      int out = Math.floorMod(s.rank - round, s.size);
      int in = Math.floorMod(out - 1, s.size);
      long outStart = start(s, bytes, out);
      long inStart = start(s, bytes, in);
      s.send(next, round == 0 ? data : into, outStart, start(s, bytes, out + 1) - outStart);
      if (round > 0 || data == into) {
        s.computedHere();
      }
      s.receive(previous, into, inStart, start(s, bytes, in + 1) - inStart);
      if (round < s.size - 1) {
        s.combinedBefore(data, inStart);
      }
      s.await();
    }
  }

  private static long start(Schedule s, long bytes, int share) {
    return bytes / s.operandBytes() * share / s.size * s.operandBytes();
  }
}
