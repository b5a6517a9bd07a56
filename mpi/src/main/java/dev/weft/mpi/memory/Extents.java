package dev.weft.mpi.memory;

import java.util.Map;
import java.util.TreeMap;

/** The free stretches of a range of offsets. It takes the first that fits, and joins neighbours. */
final class Extents {
  static final long NONE = -1;

  private final TreeMap<Long, Long> lengths = new TreeMap<>();

  Extents(long length) {
    if (length > 0) {
      lengths.put(0L, length);
    }
  }

  /** The offset of a stretch of this length, or {@link #NONE}. */
  synchronized long take(long length) {
    for (var free = lengths.firstEntry(); free != null; free = lengths.higherEntry(free.getKey())) {
      long offset = free.getKey();
      long rest = free.getValue() - length;
      if (rest >= 0) {
        lengths.remove(offset);
        if (rest > 0) {
          lengths.put(offset + length, rest);
        }
        return offset;
      }
    }
    return NONE;
  }

  synchronized void give(long offset, long length) {
    Long after = lengths.remove(offset + length);
    long joined = after == null ? length : length + after;
    Map.Entry<Long, Long> before = lengths.lowerEntry(offset);
    if (before != null && before.getKey() + before.getValue() == offset) {
      lengths.put(before.getKey(), before.getValue() + joined);
    } else {
      lengths.put(offset, joined);
    }
  }
}
