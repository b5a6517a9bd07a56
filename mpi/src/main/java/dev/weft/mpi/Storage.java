package dev.weft.mpi;

import static dev.weft.mpi.os.Libc.MEMORY;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;

import dev.weft.mpi.engine.Element;
import dev.weft.mpi.gpu.GpuMemory;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** What holds a buffer's bytes. Data that leaves it is in native byte order. */
sealed interface Storage {
  long byteSize();

  /** Copies elements out to {@code packed} or, if not {@code out}, in from there. */
  void copy(
      boolean out, Element element, long offset, MemorySegment packed, long position, long bytes);

  /** As {@link #copy}, for evenly spaced blocks. */
  default void copy(
      boolean out,
      Element element,
      long offset,
      long stride,
      MemorySegment packed,
      long position,
      long bytes,
      long repeats) {
    for (long i = 0; i < repeats; i++) {
      copy(out, element, offset + i * stride, packed, position + i * bytes, bytes);
    }
  }

  /** Whether this thread can reach it now. */
  default boolean isOpen() {
    return true;
  }

  /**
   * A segment.
   *
   * @param checked what the program sees
   * @param memory the same; for allocated memory a view with no scope, whose checks cost time
   * @param swapped whether its elements are in the other byte order
   */
  record Flat(MemorySegment checked, MemorySegment memory, boolean swapped) implements Storage {
    private static final ByteOrder OTHER_ORDER =
        ByteOrder.nativeOrder().equals(ByteOrder.BIG_ENDIAN)
            ? ByteOrder.LITTLE_ENDIAN
            : ByteOrder.BIG_ENDIAN;

    @Override
    public long byteSize() {
      return memory.byteSize();
    }

    @Override
    public void copy(
        boolean out,
        Element element,
        long offset,
        MemorySegment packed,
        long position,
        long bytes) {
      if (swapped && element.bytes(1) > 1) {
        swap(out, element, offset, packed, position, bytes);
      } else if (out) {
        MemorySegment.copy(memory, offset, packed, position, bytes);
      } else {
        MemorySegment.copy(packed, position, memory, offset, bytes);
      }
    }

    private void swap(
        boolean out,
        Element element,
        long offset,
        MemorySegment packed,
        long position,
        long bytes) {
      ValueLayout own =
          element.bytes(1) == Long.BYTES
              ? JAVA_LONG_UNALIGNED
              : element.bytes(1) == Integer.BYTES ? JAVA_INT_UNALIGNED : JAVA_SHORT_UNALIGNED;
      if (out) {
        MemorySegment.copy(
            memory,
            own.withOrder(OTHER_ORDER),
            offset,
            packed,
            own,
            position,
            element.count(bytes));
      } else {
        MemorySegment.copy(
            packed,
            own,
            position,
            memory,
            own.withOrder(OTHER_ORDER),
            offset,
            element.count(bytes));
      }
    }

    /** A column of doubles is the commonest pattern, and a bulk copy of each would be slow. */
    @Override
    public void copy(
        boolean out,
        Element element,
        long offset,
        long stride,
        MemorySegment packed,
        long position,
        long bytes,
        long repeats) {
      if (swapped
          || bytes != Double.BYTES
          || !packed.isNative()
          || !packed.scope().equals(MEMORY.scope())
          || repeats > Integer.MAX_VALUE) {
        Storage.super.copy(out, element, offset, stride, packed, position, bytes, repeats);
        return;
      }
      // Access through a constant segment compiles to plain loads and stores.
      long address = packed.asSlice(position, bytes * repeats).address();
      long first = memory.address() + offset;
      if (memory.heapBase().orElse(null) instanceof double[] array
          && (first | stride) % Double.BYTES == 0) {
        copyColumn(
            out,
            array,
            (int) (first / Double.BYTES),
            (int) (stride / Double.BYTES),
            address,
            (int) repeats);
      } else {
        copyColumn(out, offset, stride, address, repeats);
      }
    }

    private static void copyColumn(
        boolean out, double[] array, int first, int stride, long packed, int count) {
      for (int i = 0; i < count; i++) {
        if (out) {
          MEMORY.set(JAVA_DOUBLE_UNALIGNED, packed + 8L * i, array[first + i * stride]);
        } else {
          array[first + i * stride] = MEMORY.get(JAVA_DOUBLE_UNALIGNED, packed + 8L * i);
        }
      }
    }

    private void copyColumn(boolean out, long offset, long stride, long packed, long count) {
      for (long i = 0; i < count; i++) {
        if (out) {
          MEMORY.set(
              JAVA_LONG_UNALIGNED,
              packed + 8 * i,
              memory.get(JAVA_LONG_UNALIGNED, offset + i * stride));
        } else {
          memory.set(
              JAVA_LONG_UNALIGNED,
              offset + i * stride,
              MEMORY.get(JAVA_LONG_UNALIGNED, packed + 8 * i));
        }
      }
    }

    boolean isConfined() {
      return memory.isNative() && !memory.isAccessibleBy(Thread.ofVirtual().unstarted(() -> {}));
    }

    @Override
    public boolean isOpen() {
      return memory.scope().isAlive() && memory.isAccessibleBy(Thread.currentThread());
    }
  }

  /** A GPU's memory, which only its driver can read. */
  record OnGpu(GpuMemory memory) implements Storage {
    @Override
    public long byteSize() {
      return memory.byteSize();
    }

    @Override
    public void copy(
        boolean out,
        Element element,
        long offset,
        MemorySegment packed,
        long position,
        long bytes) {
      memory.copy(out, offset, packed.asSlice(position, bytes));
    }

    /** A call of the driver takes microseconds, so one must serve many blocks. */
    @Override
    public void copy(
        boolean out,
        Element element,
        long offset,
        long stride,
        MemorySegment packed,
        long position,
        long bytes,
        long repeats) {
      if (repeats == 1) {
        copy(out, element, offset, packed, position, bytes);
      } else {
        memory.copyBlocks(out, offset, stride, packed.asSlice(position, bytes * repeats), bytes);
      }
    }
  }

  /** A {@code boolean[]}, which no segment can view. */
  final class Flags implements Storage {
    private final boolean[] flags;

    Flags(boolean[] flags) {
      this.flags = flags;
    }

    @Override
    public long byteSize() {
      return flags.length;
    }

    @Override
    public void copy(
        boolean out,
        Element element,
        long offset,
        MemorySegment packed,
        long position,
        long bytes) {
      for (int i = 0; i < bytes; i++) {
        if (out) {
          packed.set(JAVA_BYTE, position + i, (byte) (flags[(int) offset + i] ? 1 : 0));
        } else {
          flags[(int) offset + i] = packed.get(JAVA_BYTE, position + i) != 0;
        }
      }
    }
  }

  /** The rows of an array of arrays, as if they followed each other. */
  final class Rows implements Storage {
    private final List<Flat> rows;

    /** Where each row starts, and then where the last ends. */
    private final long[] starts;

    <T> Rows(T[] array, Function<T, MemorySegment> view) {
      rows =
          Stream.of(array)
              .map(row -> view.apply(Objects.requireNonNull(row, "a row is null")))
              .filter(row -> row.byteSize() > 0)
              .map(row -> new Flat(row, row, false))
              .toList();
      starts = new long[rows.size() + 1];
      for (int i = 0; i < rows.size(); i++) {
        starts[i + 1] = starts[i] + rows.get(i).byteSize();
      }
    }

    @Override
    public long byteSize() {
      return starts[rows.size()];
    }

    @Override
    public void copy(
        boolean out,
        Element element,
        long offset,
        MemorySegment packed,
        long position,
        long bytes) {
      int found = Arrays.binarySearch(starts, offset);
      int row = found >= 0 ? found : -found - 2;
      for (long done = 0; done < bytes; row++) {
        long length = Math.min(bytes - done, starts[row + 1] - offset - done);
        rows.get(row)
            .copy(out, element, offset + done - starts[row], packed, position + done, length);
        done += length;
      }
    }
  }
}
