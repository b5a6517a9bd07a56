package dev.weft.mpi;

import static dev.weft.mpi.Arguments.refuse;
import static dev.weft.mpi.os.Libc.MEMORY;

import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Shares;
import dev.weft.mpi.gpu.Gpu;
import dev.weft.mpi.memory.ArrayPins;
import dev.weft.mpi.memory.Block;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives one side of an operation to the engine: the buffer's own memory where that is safe, and
 * else a contiguous stand-in. It is used again and again.
 */
final class Staging {
  /** For a buffer that is divided: its shares as the program gave them, in items. */
  final Shares shares = new Shares();

  /** A shorter array is copied in less time than it takes to pin it. */
  private static final long LEAST_PINNED = 16 << 10;

  private final Job job;
  private final Operation operation;
  private @Nullable MpiBuffer buffer;
  private boolean isDivided;

  /** In place of {@link #buffer}, where each share has a buffer of its own. */
  private List<MpiBuffer> parts = List.of();

  private @Nullable Block standIn;

  /** Where the array of {@link #buffer} is held for the native engine, or 0. */
  private long pinnedAt;

  Staging(Job job, Operation operation) {
    this.job = job;
    this.operation = operation;
  }

  /** The memory from which the engine reads. {@code apart} asks for a copy in any case. */
  MemorySegment read(MpiBuffer data, boolean apart) {
    hold(data);
    // The program may change an array as soon as a non-blocking send has returned.
    return !apart && isUsable(data, operation.isBlocking()) ? inPlace(data) : copyOf(data);
  }

  /** The memory into which the engine receives a message. */
  MemorySegment write(MpiBuffer into) {
    hold(into);
    return isUsable(into, true) ? inPlace(into) : room(into.byteSize());
  }

  /** The memory that a collective operation fills. */
  MemorySegment fill(MpiBuffer into, boolean apart) {
    hold(into);
    if (!apart && mayFill(into)) {
      return inPlace(into);
    }
    // What an engine may leave unwritten must not show the data of the stand-in's last use.
    return job.checksCounts ? room(into.byteSize()) : copyOf(into);
  }

  /**
   * As {@link #read} or {@link #fill}, for the {@link #shares}, whose places it gives in elements.
   */
  MemorySegment divide(
      String call, MpiBuffer whole, Element type, boolean fills, boolean apart, Shares placed) {
    hold(whole);
    isDivided = true;
    boolean placesFit = type.count(whole.byteSize()) <= Math.max(Integer.MAX_VALUE, whole.count());
    boolean inPlace =
        !apart && placesFit && (fills ? mayFill(whole) : isUsable(whole, operation.isBlocking()));
    long width = type.count(whole.datatype().byteSize());
    placed.resize(shares.counts.length);
    long total = 0;
    for (int i = 0; i < shares.counts.length; i++) {
      placed.counts[i] = asInt(call, shares.counts[i] * width);
      placed.displacements[i] =
          placed.counts[i] == 0
              ? 0
              : asInt(call, inPlace ? shares.displacements[i] * width : total);
      total += placed.counts[i];
    }
    if (inPlace) {
      return inPlace(whole);
    }
    MemorySegment room = room(type.bytes(total));
    if (!fills || !job.checksCounts) {
      copyShares(whole, true, room);
    }
    return room;
  }

  /**
   * As {@link #divide}, with a buffer for each share. Shares that send the same one share its copy.
   */
  MemorySegment join(
      String call, List<MpiBuffer> buffers, Element type, boolean fills, Shares placed) {
    placed.resize(buffers.size());
    List<MpiBuffer> distinct = new ArrayList<>();
    long total = 0;
    for (int i = 0; i < buffers.size(); i++) {
      placed.counts[i] = asInt(call, type.count(buffers.get(i).byteSize()));
      if (!fills && i > 0 && buffers.get(i).equals(buffers.get(i - 1))) {
        placed.displacements[i] = placed.displacements[i - 1];
      } else {
        placed.displacements[i] = asInt(call, total);
        total += placed.counts[i];
        distinct.add(buffers.get(i));
      }
    }
    parts = distinct;
    MemorySegment room = room(type.bytes(total));
    if (!fills || !job.checksCounts) {
      copyParts(true, room);
    }
    return room;
  }

  /** Room for a result that nobody wants. */
  MemorySegment discard(long bytes) {
    return room(bytes);
  }

  /** What this side holds, if it is one buffer. */
  @Nullable MpiBuffer buffer() {
    return buffer;
  }

  /** Makes the first {@code bytes} that the engine wrote appear in the buffer. */
  void deliver(String call, long bytes) {
    if (standIn != null && buffer != null) {
      stillOpen(call, buffer).copyFrom(standIn.memory(), bytes);
    }
  }

  /** Makes all that a collective operation wrote appear. */
  void deliver(String call) {
    if (standIn == null) {
      return;
    }
    if (buffer == null) {
      for (MpiBuffer part : parts) {
        Arguments.writable(call, "into", part);
      }
      copyParts(false, standIn.memory());
    } else if (!isDivided) {
      deliver(call, buffer.byteSize());
    } else {
      copyShares(stillOpen(call, buffer), false, standIn.memory());
    }
  }

  /** Until here the collector must not free the buffer's memory. */
  void release() {
    if (standIn != null) {
      job.blocks.give(standIn);
      standIn = null;
      parts = List.of();
    }
    if (buffer != null) {
      if (buffer.allocation != null) {
        buffer.allocation.unpin();
      } else if (pinnedAt != 0) {
        ArrayPins.unpin(Objects.requireNonNull(buffer.array), pinnedAt);
        pinnedAt = 0;
      }
      buffer = null;
    }
  }

  private void hold(MpiBuffer held) {
    buffer = held;
    isDivided = false;
    if (held.allocation != null) {
      held.allocation.pin();
    }
  }

  /** The program can close its own native memory whenever the engine is not in a call with it. */
  private boolean isUsable(MpiBuffer held, boolean evenAnArray) {
    if (held.array != null) {
      return evenAnArray && (job.canUse(held) || isWorthPinning(held));
    }
    if (job.canUse(held)) {
      return held.allocation != null || (operation.isBlocking() && !job.isThreaded);
    }
    return held.gpu != null && isUsableOnGpu(held, held.gpu);
  }

  private boolean isUsableOnGpu(MpiBuffer held, Gpu gpu) {
    if (!held.isAlignedRun() || !operation.takesGpuMemory()) {
      return false;
    }
    gpu.ensureContext();
    return true;
  }

  private static boolean isWorthPinning(MpiBuffer array) {
    return array.byteSize() >= LEAST_PINNED
        && array.datatype().element.divides(array.memory.address())
        && ArrayPins.isAvailable();
  }

  private MemorySegment inPlace(MpiBuffer held) {
    if (held.array == null || job.canUse(held)) {
      return held.memory;
    }
    pinnedAt = ArrayPins.pin(held.array);
    return MEMORY.asSlice(pinnedAt + held.memory.address(), held.byteSize());
  }

  /** An operation that is abandoned may write anything, at any time. */
  private boolean mayFill(MpiBuffer into) {
    return isUsable(into, true) && (operation.isBlocking() || !job.mayAbandon);
  }

  private static MpiBuffer stillOpen(String call, MpiBuffer into) {
    if (into.allocation == null && !into.isOpen()) {
      throw refuse(call, "into was closed before the operation completed");
    }
    return into;
  }

  private MemorySegment copyOf(MpiBuffer data) {
    MemorySegment copy = room(data.byteSize());
    data.copyTo(copy);
    return copy;
  }

  private MemorySegment room(long bytes) {
    Block block = job.blocks.take(bytes);
    standIn = block;
    return block.memory();
  }

  private void copyShares(MpiBuffer whole, boolean out, MemorySegment packed) {
    long size = whole.datatype().byteSize();
    long position = 0;
    for (int i = 0; i < shares.counts.length; i++) {
      if (shares.counts[i] > 0) {
        whole.copy(out, shares.displacements[i] * size, shares.counts[i] * size, packed, position);
        position += shares.counts[i] * size;
      }
    }
  }

  private void copyParts(boolean out, MemorySegment packed) {
    long position = 0;
    for (MpiBuffer part : parts) {
      part.copy(out, 0, part.byteSize(), packed, position);
      position += part.byteSize();
    }
  }

  private static int asInt(String call, long elements) {
    if (elements > Integer.MAX_VALUE) {
      throw refuse(call, "the shares reach %d elements, which does not fit an int", elements);
    }
    return (int) elements;
  }
}
