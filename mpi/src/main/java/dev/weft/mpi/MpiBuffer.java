package dev.weft.mpi;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.weft.mpi.memory.Allocation;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * Memory, an element type and a count: what an operation sends, or receives into. A buffer is a
 * view, so a change to the array or segment is a change to the buffer.
 *
 * <p>{@link #allocate} is the fast path, which no operation has to copy first. Arrays are copied
 * where the engine needs it, and non-blocking operations copy whatever memory the caller owns, so
 * neither a garbage collection nor a closed arena can corrupt a transfer.
 *
 * <p>Any thread may make and read buffers.
 */
public final class MpiBuffer implements AutoCloseable {
  private final Datatype datatype;
  private final long count;

  /** What the program sees. Empty for a {@code boolean[]}, which no segment can view. */
  private final MemorySegment segment;

  /** What engines see: for allocated memory a view with no scope, whose checks cost time. */
  final MemorySegment memory;

  /** The array that holds the elements, if one does and can be known. */
  private final @Nullable Object array;

  /** The first element's address, or its byte offset in the array. */
  private final long start;

  final @Nullable Allocation allocation;

  /** Whether C code can use the memory where it is. */
  final boolean addressable;

  /** Whether Java code can use {@link #memory} where it is. */
  final boolean viewable;

  private final boolean readOnly;

  private MpiBuffer(
      Datatype datatype,
      MemorySegment segment,
      MemorySegment memory,
      @Nullable Allocation allocation) {
    this.datatype = datatype;
    this.count = datatype.element.count(segment.byteSize());
    this.segment = segment;
    this.memory = memory;
    this.array = segment.heapBase().orElse(null);
    this.start = segment.address();
    this.allocation = allocation;
    this.addressable = segment.isNative() && datatype.element.divides(start);
    // A read-only segment hides its array, and with it whether it overlaps another buffer.
    this.viewable = segment.isNative() || array != null;
    this.readOnly = segment.isReadOnly();
  }

  private MpiBuffer(boolean[] array, long start, long count) {
    this.datatype = Datatype.BOOLEAN;
    this.count = count;
    this.segment = MemorySegment.NULL;
    this.memory = MemorySegment.NULL;
    this.array = array;
    this.start = start;
    this.allocation = null;
    this.addressable = false;
    this.viewable = false;
    this.readOnly = false;
  }

  /** A view of the whole array. */
  public static MpiBuffer of(boolean[] array) {
    return new MpiBuffer(array, 0, array.length);
  }

  /** A view of the whole array. */
  public static MpiBuffer of(byte[] array) {
    return of(MemorySegment.ofArray(array), Datatype.BYTE);
  }

  /** A view of the whole array. */
  public static MpiBuffer of(char[] array) {
    return of(MemorySegment.ofArray(array), Datatype.CHAR);
  }

  /** A view of the whole array. */
  public static MpiBuffer of(short[] array) {
    return of(MemorySegment.ofArray(array), Datatype.SHORT);
  }

  /** A view of the whole array. */
  public static MpiBuffer of(int[] array) {
    return of(MemorySegment.ofArray(array), Datatype.INT);
  }

  /** A view of the whole array. */
  public static MpiBuffer of(long[] array) {
    return of(MemorySegment.ofArray(array), Datatype.LONG);
  }

  /** A view of the whole array. */
  public static MpiBuffer of(float[] array) {
    return of(MemorySegment.ofArray(array), Datatype.FLOAT);
  }

  /** A view of the whole array. */
  public static MpiBuffer of(double[] array) {
    return of(MemorySegment.ofArray(array), Datatype.DOUBLE);
  }

  /**
   * A view of the whole segment, which stays the caller's to close.
   *
   * @throws MpiException if the segment's size is not a whole number of elements
   */
  public static MpiBuffer of(MemorySegment segment, Datatype datatype) {
    if (!datatype.element.divides(segment.byteSize())) {
      throw new MpiException(
          "MpiBuffer.of: datatype=%s does not fit a segment of %d bytes"
              .formatted(datatype, segment.byteSize()));
    }
    return new MpiBuffer(datatype, segment, segment, null);
  }

  /**
   * New memory outside the heap, filled with zeros. It lives while the buffer, a slice or a segment
   * of it is reachable, or until {@link #close}. {@code -Xmx} does not limit it.
   *
   * @throws MpiException if {@code count} is negative or the machine has no room
   */
  public static MpiBuffer allocate(Datatype datatype, long count) {
    if (count < 0 || count > datatype.element.count(Long.MAX_VALUE / 2)) {
      throw new MpiException("MpiBuffer.allocate: count=" + count + " is out of range");
    }
    Allocation allocation = Allocation.of(datatype.element.bytes(count));
    return new MpiBuffer(datatype, allocation.checked(), allocation.unchecked(), allocation);
  }

  /** The type of the elements. */
  public Datatype datatype() {
    return datatype;
  }

  /** The number of elements. */
  public long count() {
    return count;
  }

  /**
   * The memory, to read and write.
   *
   * @throws MpiException for a {@code boolean[]}, which Java cannot view as a segment
   */
  public MemorySegment segment() {
    if (array instanceof boolean[]) {
      throw new MpiException("segment: a boolean[] has no segment; use the array");
    }
    return segment;
  }

  /**
   * A view of {@code count} elements, from element {@code offset} on.
   *
   * @throws MpiException if they are not all in this buffer
   */
  public MpiBuffer slice(long offset, long count) {
    if (offset < 0 || count < 0 || offset > this.count - count) {
      throw new MpiException(
          "slice: offset=%d and count=%d do not fit a buffer of %d elements"
              .formatted(offset, count, this.count));
    }
    if (array instanceof boolean[] flags) {
      return new MpiBuffer(flags, start + offset, count);
    }
    long from = datatype.element.bytes(offset);
    long size = datatype.element.bytes(count);
    return new MpiBuffer(
        datatype, segment.asSlice(from, size), memory.asSlice(from, size), allocation);
  }

  /**
   * Releases memory that came from {@link #allocate}, with all its slices; on other buffers it does
   * nothing. Any later use throws. Operations that are under way complete safely: the memory
   * returns to the system after them or, if another thread than MPI's closes it, once unreachable.
   */
  @Override
  public void close() {
    if (allocation != null) {
      allocation.close(!Job.mayBeInCall());
    }
  }

  @Override
  public String toString() {
    return "MpiBuffer[" + count + " " + datatype + "]";
  }

  long bytes() {
    return datatype.element.bytes(count);
  }

  /** Whether this thread can reach the memory now. */
  boolean isOpen() {
    if (allocation != null) {
      return allocation.isOpen();
    }
    return array != null
        || (segment.scope().isAlive() && segment.isAccessibleBy(Thread.currentThread()));
  }

  boolean isReadOnly() {
    return readOnly;
  }

  @SuppressWarnings("ReferenceEquality")
  boolean overlaps(MpiBuffer other) {
    return array == other.array
        && start < other.start + other.bytes()
        && other.start < start + bytes();
  }

  boolean isSameMemoryAs(MpiBuffer other) {
    return overlaps(other)
        && start == other.start
        && count == other.count
        && viewable == other.viewable;
  }

  void copyTo(MemorySegment target) {
    if (array instanceof boolean[] flags) {
      for (int i = 0; i < count; i++) {
        target.set(JAVA_BYTE, i, (byte) (flags[(int) start + i] ? 1 : 0));
      }
    } else {
      MemorySegment.copy(memory, 0, target, 0, bytes());
    }
  }

  void copyFrom(MemorySegment source, long bytes) {
    if (array instanceof boolean[] flags) {
      for (int i = 0; i < bytes; i++) {
        flags[(int) start + i] = source.get(JAVA_BYTE, i) != 0;
      }
    } else {
      MemorySegment.copy(source, 0, memory, 0, bytes);
    }
  }
}
