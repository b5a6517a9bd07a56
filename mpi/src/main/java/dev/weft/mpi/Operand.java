package dev.weft.mpi;

import dev.weft.mpi.memory.Block;
import dev.weft.mpi.memory.BlockPool;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Reference;
import org.jspecify.annotations.Nullable;

/**
 * Lends one buffer to the engine for one operation: the buffer's own memory where that is safe, and
 * else a stand-in. Blocking calls use the same operands again and again.
 */
final class Operand {
  private final BlockPool blocks;
  private final boolean engineReachesHeap;
  private final boolean engineChecksCounts;
  private @Nullable Block standIn;

  Operand(Job job) {
    blocks = job.blocks();
    engineReachesHeap = job.engine().reachesHeap();
    engineChecksCounts = job.engine().checksCounts();
  }

  /** The memory from which the engine reads {@code buffer} during a blocking call. */
  MemorySegment read(MpiBuffer buffer) {
    return isReachable(buffer) ? buffer.memory : copyOf(buffer);
  }

  /** The memory to which the engine writes {@code buffer} during a blocking call. */
  MemorySegment write(MpiBuffer buffer) {
    return isReachable(buffer) ? buffer.memory : roomFor(buffer);
  }

  /** As {@link #write}, for a collective operation, whose whole result is delivered. */
  MemorySegment fill(MpiBuffer buffer) {
    return isReachable(buffer) ? buffer.memory : roomToFill(buffer);
  }

  /** What an engine may leave unwritten must not show the data of the stand-in's last use. */
  MemorySegment roomToFill(MpiBuffer buffer) {
    return engineChecksCounts ? roomFor(buffer) : copyOf(buffer);
  }

  private boolean isReachable(MpiBuffer buffer) {
    return engineReachesHeap ? buffer.viewable : buffer.addressable;
  }

  MemorySegment copyOf(MpiBuffer buffer) {
    MemorySegment copy = roomFor(buffer);
    buffer.copyTo(copy);
    return copy;
  }

  MemorySegment roomFor(MpiBuffer buffer) {
    Block block = blocks.take(buffer.bytes());
    standIn = block;
    return block.memory();
  }

  /** Makes the first {@code bytes} that the engine wrote appear in {@code buffer}. */
  void deliver(MpiBuffer buffer, long bytes) {
    if (standIn != null) {
      buffer.copyFrom(standIn.memory(), bytes);
    }
  }

  /** Ends the loan. Until here the collector must not free {@code buffer}'s memory. */
  @SuppressWarnings("ReachabilityFenceUsage") // callers have the finally
  void release(@Nullable MpiBuffer buffer) {
    if (standIn != null) {
      blocks.give(standIn);
      standIn = null;
    }
    Reference.reachabilityFence(buffer);
  }
}
