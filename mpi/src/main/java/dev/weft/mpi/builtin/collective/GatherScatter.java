package dev.weft.mpi.builtin.collective;

import java.lang.foreign.MemorySegment;

/** Gather and scatter. The root must touch every byte anyway, so a tree would only add copies. */
public final class GatherScatter {
  private GatherScatter() {}

  /** Only the root looks at {@code shares}. */
  public static Schedule gather(
      Schedule s,
      MemorySegment data,
      long bytes,
      MemorySegment into,
      ShareLayout shares,
      int root) {
    if (s.rank != root) {
      s.send(root, data, 0, bytes);
      return s;
    }
    for (int distance = 1; distance < s.size; distance++) {
      int peer = (root + distance) % s.size;
      s.receive(peer, into, shares.offset(peer), shares.bytes(peer));
    }
    s.copy(data, 0, into, shares.offset(root), bytes);
    return s;
  }

  /** Only the root looks at {@code shares}. */
  public static Schedule scatter(
      Schedule s,
      MemorySegment data,
      ShareLayout shares,
      MemorySegment into,
      long bytes,
      int root) {
    if (s.rank != root) {
      s.receive(root, into, 0, bytes);
      return s;
    }
    for (int distance = 1; distance < s.size; distance++) {
      int peer = (root + distance) % s.size;
      s.send(peer, data, shares.offset(peer), shares.bytes(peer));
    }
    s.copy(data, shares.offset(root), into, 0, bytes);
    return s;
  }
}
