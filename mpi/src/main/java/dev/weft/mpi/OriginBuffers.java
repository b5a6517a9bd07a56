package dev.weft.mpi;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.weft.mpi.memory.Block;
import dev.weft.mpi.memory.BlockPool;
import dev.weft.mpi.memory.BufferMemory;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Holds the origin's side of one-sided calls until they are complete. An epoch may have millions of
 * short ones, so their stand-ins are cut from a few large blocks, and all are freed together.
 */
final class OriginBuffers {
  private static final long BLOCK = 64 << 10;
  private static final int MOST_WORDS = 4096;
  private static final long MUCH = 16 << 20;

  /** What the call with this number has fetched, and where it belongs. */
  private record Delivery(long number, int target, MemorySegment standIn, MpiBuffer into) {}

  private final BlockPool pool;
  private final boolean immediate;
  private final List<Block> blocks = new ArrayList<>();
  private final List<MpiBuffer> pinned = new ArrayList<>();
  private final List<Delivery> deliveries = new ArrayList<>();

  /** The number of the last call to each target that has incomplete ones. */
  private final long[] lastCall;

  /** Stand-ins for one element, kept because a new slice would cost more than the access. */
  private final List<MemorySegment> words = new ArrayList<>();

  private final Arena wordArena = Arena.ofAuto();
  private int wordsInUse;
  private int busyTargets;
  private long issued;
  private int underWay;
  private long free;
  private long held;

  OriginBuffers(BlockPool pool, int ranks, boolean immediate) {
    this.pool = pool;
    this.immediate = immediate;
    lastCall = new long[ranks];
  }

  void begin() {
    underWay++;
  }

  MemorySegment toRead(MpiBuffer data) {
    return isUsable(data) ? hold(data) : copyOf(data);
  }

  MemorySegment toWrite(MpiBuffer into) {
    return isUsable(into) ? hold(into) : copyOf(into);
  }

  MemorySegment copyOf(MpiBuffer data) {
    MemorySegment copy =
        data.byteSize() <= Long.BYTES && wordsInUse < MOST_WORDS ? word() : cut(data);
    data.copyTo(copy);
    return copy;
  }

  private MemorySegment word() {
    if (wordsInUse == words.size()) {
      words.add(wordArena.allocate(JAVA_LONG));
    }
    return words.get(wordsInUse++);
  }

  private MemorySegment cut(MpiBuffer data) {
    long bytes = Math.ceilDiv(data.byteSize(), Long.BYTES) * Long.BYTES;
    if (bytes > free || blocks.isEmpty()) {
      blocks.add(pool.take(Math.max(bytes, BLOCK)));
      free = Math.max(bytes, BLOCK);
    }
    free -= bytes;
    held += bytes;
    return blocks.getLast().memory().asSlice(free, data.byteSize());
  }

  /** After the engine's call, which has got {@code written} for {@code into}. */
  void end(int target, @Nullable MpiBuffer into, MemorySegment written) {
    underWay--;
    busyTargets += lastCall[target] == 0 ? 1 : 0;
    lastCall[target] = ++issued;
    if (into != null && !isUsable(into) && written.byteSize() > 0) {
      deliveries.add(new Delivery(issued, target, written, into));
    }
    if (immediate) {
      complete(target, issued);
    }
  }

  /** Other threads may make further calls while one waits for these. */
  long issued() {
    return issued;
  }

  boolean holdsMuch() {
    return held > MUCH;
  }

  /** The calls to {@code target}, or to all, are complete up to that number. */
  void complete(int target, long number) {
    boolean all = target == WindowAccesses.ALL;
    for (int rank = all ? 0 : target;
        busyTargets > 0 && rank < (all ? lastCall.length : target + 1);
        rank++) {
      if (lastCall[rank] != 0 && lastCall[rank] <= number) {
        lastCall[rank] = 0;
        busyTargets--;
      }
    }
    if (!deliveries.isEmpty()) {
      deliveries.removeIf(
          one -> (all || one.target == target) && one.number <= number && deliver(one));
    }
    if (busyTargets == 0 && underWay == 0) {
      release();
    }
  }

  /** What is fetched into memory that has been closed since is lost, as nobody could read it. */
  private static boolean deliver(Delivery delivery) {
    if (delivery.into.isOpen()) {
      delivery.into.copyFrom(delivery.standIn, delivery.into.byteSize());
    }
    return true;
  }

  private void release() {
    while (!blocks.isEmpty()) {
      pool.give(blocks.removeLast());
    }
    while (!pinned.isEmpty()) {
      Objects.requireNonNull(pinned.removeLast().allocation).unpin();
    }
    wordsInUse = 0;
    held = 0;
  }

  private boolean isUsable(MpiBuffer buffer) {
    return immediate ? buffer.viewable : buffer.allocation != null && buffer.addressable;
  }

  private MemorySegment hold(MpiBuffer buffer) {
    BufferMemory allocation = buffer.allocation;
    if (allocation != null
        && (pinned.isEmpty() || !allocation.equals(pinned.getLast().allocation))) {
      allocation.pin();
      pinned.add(buffer);
      held += Long.BYTES;
    }
    return buffer.memory;
  }
}
