package dev.weft.mpi.memory;

import dev.weft.mpi.MpiException;
import dev.weft.mpi.os.Libc;
import java.lang.foreign.MemorySegment;

/** Native memory that starts on a cache line, filled with zeros. Whoever has it must free it. */
public final class Block {
  private static final int CACHE_LINE = 64;
  private static final int PAGE = 4096;

  private final MemorySegment memory;
  private final Runnable free;

  Block(long address, long bytes, Runnable free) {
    this.memory = Libc.MEMORY.asSlice(address, bytes);
    this.free = free;
  }

  /**
   * Memory that only this process can see. If it fills a page, it starts on one: the kernel's
   * single copy and an adapter's registration both pay for each page that a message touches.
   */
  static Block ofPrivate(long bytes) {
    long alignment = bytes >= PAGE ? PAGE : CACHE_LINE;
    long start = Libc.CALLOC.call(1, bytes + alignment);
    if (start == 0) {
      throw new MpiException("out of memory: cannot allocate " + bytes + " bytes");
    }
    return new Block((start + alignment - 1) & -alignment, bytes, () -> Libc.FREE.call(start));
  }

  public MemorySegment memory() {
    return memory;
  }

  public void free() {
    free.run();
  }
}
