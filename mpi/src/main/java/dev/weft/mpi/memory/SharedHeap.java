package dev.weft.mpi.memory;

import dev.weft.mpi.MpiException;
import dev.weft.mpi.engine.LaunchOrigin;
import dev.weft.mpi.os.Libc;
import dev.weft.mpi.os.MemoryFile;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * Where a rank of the built-in engine keeps its allocated buffers and its windows, so that other
 * ranks can map them. It is one sparse file as large as the machine's memory.
 */
public final class SharedHeap {
  /** A smaller block would waste much of its pages, so it is cut from a slab. */
  private static final long LEAST_PAGED = 8192;

  private static final long SLAB = 64 << 10;
  private static final long CACHE_LINE = 64;
  private static final int SC_PAGESIZE = 30;
  private static final int SC_PHYS_PAGES = 85;

  private static volatile @Nullable SharedHeap current;
  private static boolean tried;

  private final long page = Libc.SYSCONF.call(SC_PAGESIZE);
  private final long size = page * Libc.SYSCONF.call(SC_PHYS_PAGES);
  private final Extents free = new Extents(size);
  private final Extents freeInSlabs = new Extents(0);
  private final MemoryFile file = MemoryFile.create("weft-buffers", size);
  private final long base;

  private SharedHeap() {
    try {
      base = file.map();
    } catch (MpiException e) {
      file.close();
      throw e;
    }
  }

  /** The heap, if {@code memory} lies in it. */
  public static @Nullable SharedHeap holding(MemorySegment memory) {
    SharedHeap heap = current;
    if (heap == null || !memory.isNative()) {
      return null;
    }
    long offset = heap.offsetOf(memory);
    return offset >= 0 && offset < heap.size ? heap : null;
  }

  public long offsetOf(MemorySegment memory) {
    return memory.address() - base;
  }

  public int descriptor() {
    return file.descriptor();
  }

  /** Memory in the heap or, where there is no heap or no room in it, private memory. */
  public static Block allocate(long bytes) {
    SharedHeap heap = open();
    Block block =
        heap == null ? null : bytes < LEAST_PAGED ? heap.takeFromSlab(bytes) : heap.take(bytes);
    return block != null ? block : Block.ofPrivate(bytes);
  }

  private static synchronized @Nullable SharedHeap open() {
    LaunchOrigin origin = new LaunchOrigin(System.getenv());
    if (!tried && origin.isBuiltinLauncher()) {
      tried = true;
      try {
        current = new SharedHeap();
      } catch (MpiException e) { // under ulimit -v or -f, for instance
        origin.trace("allocated buffers are private, and will be copied twice: " + e.getMessage());
      }
    }
    return current;
  }

  private synchronized @Nullable Block takeFromSlab(long bytes) {
    long length = Math.ceilDiv(Math.max(bytes, 1), CACHE_LINE) * CACHE_LINE;
    long offset = freeInSlabs.take(length);
    if (offset == Extents.NONE) {
      Block slab = take(SLAB);
      if (slab == null) {
        return null;
      }
      freeInSlabs.give(offsetOf(slab.memory()), SLAB);
      return takeFromSlab(bytes);
    }
    Libc.MEMORY.asSlice(base + offset, length).fill((byte) 0);
    return new Block(base + offset, bytes, () -> freeInSlabs.give(offset, length));
  }

  private @Nullable Block take(long bytes) {
    long length = Math.ceilDiv(bytes, page) * page;
    long offset = free.take(length);
    if (offset == Extents.NONE) {
      return null;
    }
    try {
      file.commit(offset, length);
    } catch (MpiException _) {
      give(offset, length);
      return null;
    }
    return new Block(base + offset, bytes, () -> give(offset, length));
  }

  private void give(long offset, long length) {
    if (file.discard(offset, length)) {
      free.give(offset, length);
    }
  }
}
