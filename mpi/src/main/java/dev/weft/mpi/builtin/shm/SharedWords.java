package dev.weft.mpi.builtin.shm;

import static dev.weft.mpi.os.Libc.MEMORY;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.LongBuffer;

/**
 * A stretch of shared memory, as aligned words of eight bytes, with the ordering in each method's
 * name. Offsets count bytes.
 *
 * <p>It uses a buffer and fences, because each access through a {@code MemorySegment} or a {@code
 * VarHandle} is dozens of nested calls. C2 reduces both to one instruction, but the nested calls
 * are slow until then, and take it so long that a program of a few seconds never gets there.
 */
final class SharedWords {
  private static final VarHandle LONG = JAVA_LONG.varHandle();

  private final long address;
  private final LongBuffer words;

  SharedWords(long address, long bytes) {
    this.address = address;
    words =
        MEMORY.asSlice(address, bytes).asByteBuffer().order(ByteOrder.nativeOrder()).asLongBuffer();
  }

  long address(int offset) {
    return address + offset;
  }

  long get(int offset) {
    return words.get(offset >> 3);
  }

  void set(int offset, long value) {
    words.put(offset >> 3, value);
  }

  long getAcquire(int offset) {
    long value = words.get(offset >> 3);
    VarHandle.acquireFence();
    return value;
  }

  void setRelease(int offset, long value) {
    VarHandle.releaseFence();
    words.put(offset >> 3, value);
  }

  /** No later read comes before this write. */
  void setVolatile(int offset, long value) {
    setRelease(offset, value);
    VarHandle.fullFence();
  }

  boolean compareAndSet(int offset, long expected, long value) {
    return LONG.compareAndSet(MEMORY, address + offset, expected, value);
  }
}
