package dev.weft.mpi;

import dev.weft.mpi.memory.Allocation;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * A buffer in the hands of a non-blocking operation. Allocated memory is pinned. Memory that the
 * caller owns may move or be closed at any time, so the engine gets a stand-in.
 */
final class Loan {
  private final Operand operand;
  private final boolean engineMayAbandon;
  private @Nullable MpiBuffer buffer;

  Loan(Job job) {
    operand = new Operand(job);
    engineMayAbandon = job.engine().mayAbandon();
  }

  /** Begins the loan, and gives the memory from which the engine reads. */
  MemorySegment toRead(MpiBuffer buffer) {
    return hold(buffer) ? buffer.memory : operand.copyOf(buffer);
  }

  /** As {@link #toRead}, for a buffer that the same operation overwrites. */
  MemorySegment ofCopy(MpiBuffer buffer) {
    hold(buffer);
    return operand.copyOf(buffer);
  }

  /** Begins the loan, and gives the memory to which the engine writes. */
  MemorySegment toWrite(MpiBuffer buffer) {
    return hold(buffer) ? buffer.memory : operand.roomFor(buffer);
  }

  /**
   * As {@link #toWrite}, for a collective operation. One that is abandoned may write anything, at
   * any time.
   */
  MemorySegment toFill(MpiBuffer buffer) {
    return hold(buffer) && !engineMayAbandon ? buffer.memory : operand.roomToFill(buffer);
  }

  /** Says whether the memory is pinned. */
  private boolean hold(MpiBuffer buffer) {
    this.buffer = buffer;
    Allocation allocation = buffer.allocation;
    if (allocation != null) {
      allocation.pin();
    }
    return allocation != null;
  }

  /** What is on loan, if anything is. */
  @Nullable MpiBuffer buffer() {
    return buffer;
  }

  /** Makes the first {@code bytes} that the engine wrote appear in {@code into}. */
  void deliver(String call, MpiBuffer into, long bytes) {
    if (into.allocation == null && !into.isOpen()) {
      throw Arguments.refuse(call, "into was closed before the operation completed");
    }
    operand.deliver(into, bytes);
  }

  void end() {
    MpiBuffer lent = buffer;
    if (lent != null) {
      buffer = null;
      operand.release(lent);
      if (lent.allocation != null) {
        lent.allocation.unpin();
      }
    }
  }
}
