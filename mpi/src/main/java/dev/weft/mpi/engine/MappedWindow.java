package dev.weft.mpi.engine;

import static dev.weft.mpi.os.Libc.MEMORY;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import dev.weft.mpi.engine.Operator.Predefined;
import dev.weft.mpi.memory.Copy;
import java.lang.foreign.MemorySegment;

/** A window whose parts all lie in this process's address space, so that an access is a copy. */
public abstract class MappedWindow implements WindowAccess {
  private final Combiner combiner = new Combiner();

  /** The address of a place in the target's part, once that may be accessed. */
  protected abstract long reach(int target, long place);

  /** Keeps other processes from accumulating on the target's part until {@link #endAtomic}. */
  protected void beginAtomic(int target) {}

  protected void endAtomic(int target) {}

  @Override
  public boolean isImmediate() {
    return true;
  }

  @Override
  public void put(MemorySegment data, long offset, long bytes, int target, long place) {
    Copy.bytes(data, offset, MEMORY, reach(target, place), bytes);
  }

  @Override
  public void get(MemorySegment into, long offset, long bytes, int target, long place) {
    Copy.bytes(MEMORY, reach(target, place), into, offset, bytes);
  }

  @Override
  public void accumulate(
      MemorySegment data,
      MemorySegment previous,
      long offset,
      long count,
      Element type,
      Predefined op,
      int target,
      long place) {
    long at = reach(target, place);
    beginAtomic(target);
    try {
      if (previous.byteSize() > 0) {
        Copy.bytes(MEMORY, at, previous, offset, type.bytes(count));
      }
      if (op == Predefined.SUM && type == Element.LONG && count == 1) {
        // Counters are the commonest use, and the combiner's batches would double their time.
        MEMORY.set(
            JAVA_LONG_UNALIGNED,
            at,
            MEMORY.get(JAVA_LONG_UNALIGNED, at) + data.get(JAVA_LONG_UNALIGNED, offset));
      } else if (op == Predefined.REPLACE) {
        Copy.bytes(data, offset, MEMORY, at, type.bytes(count));
      } else if (op != Predefined.NO_OP) {
        combiner.combine(op, type, MEMORY, at, data, offset, MEMORY, at, count);
      }
    } finally {
      endAtomic(target);
    }
  }

  @Override
  public void compareAndSwap(
      MemorySegment data,
      MemorySegment expected,
      MemorySegment previous,
      Element type,
      int target,
      long place) {
    long at = reach(target, place);
    long bytes = type.bytes(1);
    beginAtomic(target);
    try {
      boolean matches = MemorySegment.mismatch(MEMORY, at, at + bytes, expected, 0, bytes) < 0;
      Copy.bytes(MEMORY, at, previous, 0, bytes);
      if (matches) {
        Copy.bytes(data, 0, MEMORY, at, bytes);
      }
    } finally {
      endAtomic(target);
    }
  }
}
