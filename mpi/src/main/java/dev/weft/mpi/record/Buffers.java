package dev.weft.mpi.record;

import java.lang.foreign.MemorySegment;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.IntSupplier;

/** The memory that pending operations use. */
final class Buffers {
  /** Stands for all native memory, as an array stands for itself. */
  private static final Object NATIVE = new Object();

  /** Bytes in use by an operation that was started at that site. */
  record Use(Object base, long start, long end, int site, long serial) {}

  private static final class Area {
    final NavigableSet<Use> uses =
        new TreeSet<>(Comparator.comparingLong(Use::start).thenComparingLong(Use::serial));
    long longest;
  }

  private final MessageLog log;
  private final IdentityHashMap<Object, Area> areas = new IdentityHashMap<>();
  private long serial;

  Buffers(MessageLog log) {
    this.log = log;
  }

  /** A buffer with gaps comes as an empty segment, and is not followed. */
  Use take(MemorySegment memory, long length, int site) {
    long bytes = Math.min(length, memory.byteSize());
    Use use = new Use(baseOf(memory), memory.address(), memory.address() + bytes, site, ++serial);
    if (bytes > 0) {
      Area area = areas.computeIfAbsent(use.base(), _ -> new Area());
      area.uses.add(use);
      area.longest = Math.max(area.longest, bytes);
    }
    return use;
  }

  void release(Use use) {
    Area area = areas.get(use.base());
    if (area != null && area.uses.remove(use) && area.uses.isEmpty()) {
      areas.remove(use.base());
    }
  }

  boolean areInUse() {
    return !areas.isEmpty();
  }

  /** Notes in the record if a receive writes to memory that is in use. */
  void receive(MemorySegment memory, long length, IntSupplier site) {
    long bytes = Math.min(length, memory.byteSize());
    Area area = bytes == 0 ? null : areas.get(baseOf(memory));
    if (area == null) {
      return;
    }
    long start = memory.address();
    Use end = new Use(NATIVE, start + bytes, 0, 0, 0);
    for (Use use : area.uses.headSet(end, false).descendingSet()) {
      if (use.start() + area.longest <= start) {
        return;
      }
      if (use.end() > start) {
        log.fault(FaultKind.BUFFER_IN_USE, site.getAsInt(), use.site());
        return;
      }
    }
  }

  private static Object baseOf(MemorySegment memory) {
    return memory.heapBase().orElse(NATIVE);
  }
}
