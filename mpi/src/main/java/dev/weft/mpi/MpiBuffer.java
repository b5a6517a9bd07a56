package dev.weft.mpi;

import static dev.weft.mpi.Arguments.refuse;
import static dev.weft.mpi.os.Libc.MEMORY;

import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.TypeMap;
import dev.weft.mpi.gpu.Gpu;
import dev.weft.mpi.gpu.GpuMemory;
import dev.weft.mpi.memory.BufferMemory;
import dev.weft.mpi.memory.Copy;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Memory, a datatype and a count: what an operation sends, or receives into. A buffer is a view, so
 * a change to the array or segment is a change to the buffer.
 *
 * <p>{@link #allocate} is the fast path, which no operation has to copy first. Other memory is
 * copied wherever a garbage collection or a closed arena could otherwise corrupt a transfer.
 *
 * <p>Any thread may make and read buffers.
 */
public final class MpiBuffer implements AutoCloseable {
  /** Where a buffer's elements lie, which decides whether an operation must copy them. */
  public enum Kind {
    /** On the Java heap. */
    ARRAY,
    /** From {@link MpiBuffer#allocate}. */
    ALLOCATED,
    /** Outside the heap, and the caller's to close. */
    NATIVE,
    /** From {@link MpiBuffer#allocateOnGpu} or {@link MpiBuffer#ofGpu}. */
    GPU
  }

  private final Datatype datatype;
  private final long count;
  private final Storage storage;

  // Offsets in the storage: of the first item, and of the stretch that this view may reach.
  private final long origin;
  private final long start;
  private final long end;

  final @Nullable BufferMemory allocation;

  /** Closes the allocation. A view that came back through NIO has none. */
  private final @Nullable Arena arena;

  /** The data as engines take it, if it lies in memory so; else {@link MemorySegment#NULL}. */
  final MemorySegment memory;

  /** Whether Java code can use {@link #memory}. */
  final boolean viewable;

  /** Whether C code can. */
  final boolean addressable;

  /** The GPU that holds the data. Its {@link #memory} is an address for an aware MPI alone. */
  final @Nullable Gpu gpu;

  /** The array behind {@link #memory}. */
  final @Nullable Object array;

  /** How many primitive elements the data has. */
  final long elements;

  private final boolean readOnly;

  private MpiBuffer(
      Datatype datatype,
      long count,
      Storage storage,
      long origin,
      long start,
      long end,
      @Nullable BufferMemory allocation,
      @Nullable Arena arena) {
    this.datatype = datatype;
    this.count = count;
    this.storage = storage;
    this.origin = origin;
    this.start = start;
    this.end = end;
    this.allocation = allocation;
    this.arena = arena;
    TypeMap map = datatype.map;
    long bytes = Math.multiplyExact(count, map.size());
    elements = datatype.element.count(bytes);
    MemorySegment data = null;
    if (storage instanceof Storage.Flat(_, MemorySegment whole, boolean swapped)
        && map.isDense()
        && !(swapped && map.alignment() > 1)) {
      data =
          bytes == whole.byteSize()
              ? whole
              : whole.asSlice(bytes == 0 ? start : origin + map.trueLowerBound(), bytes);
    }
    array = data == null ? null : data.heapBase().orElse(null);
    // A read-only segment hides its array, and with it whether it overlaps another buffer.
    viewable = data != null && (data.isNative() || array != null);
    gpu = storage instanceof Storage.OnGpu(GpuMemory device) ? device.gpu() : null;
    if (storage instanceof Storage.OnGpu(GpuMemory device) && map.isDense() && bytes > 0) {
      memory = MEMORY.asSlice(device.address() + origin + map.trueLowerBound(), bytes);
    } else {
      memory = data != null && viewable ? data : MemorySegment.NULL;
    }
    addressable = viewable && array == null && (memory.address() & (map.alignment() - 1)) == 0;
    readOnly = storage instanceof Storage.Flat flat && flat.checked().isReadOnly();
  }

  private static MpiBuffer whole(Storage storage, Datatype datatype) {
    long bytes = storage.byteSize();
    return new MpiBuffer(datatype, datatype.element.count(bytes), storage, 0, 0, bytes, null, null);
  }

  private static MpiBuffer ofArray(MemorySegment array, Datatype datatype) {
    return whole(new Storage.Flat(array, array, false), datatype);
  }

  /** A view of the whole array. */
  public static MpiBuffer of(boolean[] array) {
    return whole(new Storage.Flags(array), Datatype.BOOLEAN);
  }

  /** A view of the whole array. */
  public static MpiBuffer of(byte[] array) {
    return ofArray(MemorySegment.ofArray(array), Datatype.BYTE);
  }

  /** A view of the whole array. */
  public static MpiBuffer of(char[] array) {
    return ofArray(MemorySegment.ofArray(array), Datatype.CHAR);
  }

  /** A view of the whole array. */
  public static MpiBuffer of(short[] array) {
    return ofArray(MemorySegment.ofArray(array), Datatype.SHORT);
  }

  /** A view of the whole array. */
  public static MpiBuffer of(int[] array) {
    return ofArray(MemorySegment.ofArray(array), Datatype.INT);
  }

  /** A view of the whole array. */
  public static MpiBuffer of(long[] array) {
    return ofArray(MemorySegment.ofArray(array), Datatype.LONG);
  }

  /** A view of the whole array. */
  public static MpiBuffer of(float[] array) {
    return ofArray(MemorySegment.ofArray(array), Datatype.FLOAT);
  }

  /** A view of the whole array. */
  public static MpiBuffer of(double[] array) {
    return ofArray(MemorySegment.ofArray(array), Datatype.DOUBLE);
  }

  /** A view of the rows that the array has now, one after the other. Their lengths may differ. */
  public static MpiBuffer of(byte[][] rows) {
    return whole(new Storage.Rows(rows, MemorySegment::ofArray), Datatype.BYTE);
  }

  /** A view of the rows that the array has now, one after the other. Their lengths may differ. */
  public static MpiBuffer of(int[][] rows) {
    return whole(new Storage.Rows(rows, MemorySegment::ofArray), Datatype.INT);
  }

  /** A view of the rows that the array has now, one after the other. Their lengths may differ. */
  public static MpiBuffer of(long[][] rows) {
    return whole(new Storage.Rows(rows, MemorySegment::ofArray), Datatype.LONG);
  }

  /** A view of the rows that the array has now, one after the other. Their lengths may differ. */
  public static MpiBuffer of(float[][] rows) {
    return whole(new Storage.Rows(rows, MemorySegment::ofArray), Datatype.FLOAT);
  }

  /** A view of the rows that the array has now, one after the other. Their lengths may differ. */
  public static MpiBuffer of(double[][] rows) {
    return whole(new Storage.Rows(rows, MemorySegment::ofArray), Datatype.DOUBLE);
  }

  /**
   * A view of the whole segment, which stays the caller's to close.
   *
   * @throws MpiException if the segment's size is not a whole number of items
   */
  public static MpiBuffer of(MemorySegment segment, Datatype datatype) {
    return of(segment, false, datatype);
  }

  /** A view of the bytes from the buffer's position to its limit. Neither of those is changed. */
  public static MpiBuffer of(ByteBuffer buffer) {
    return of(buffer, Datatype.BYTE);
  }

  /**
   * A view of the items from the buffer's position to its limit. They are read and written in the
   * buffer's byte order, which costs a copy where that is not the native one.
   *
   * @throws MpiException if that is not a whole number of items
   */
  public static MpiBuffer of(ByteBuffer buffer, Datatype datatype) {
    return of(buffer, buffer.order(), datatype);
  }

  /** As {@link #of(ByteBuffer, Datatype)}. */
  public static MpiBuffer of(CharBuffer buffer) {
    return of(buffer, buffer.order(), Datatype.CHAR);
  }

  /** As {@link #of(ByteBuffer, Datatype)}. */
  public static MpiBuffer of(ShortBuffer buffer) {
    return of(buffer, buffer.order(), Datatype.SHORT);
  }

  /** As {@link #of(ByteBuffer, Datatype)}. */
  public static MpiBuffer of(IntBuffer buffer) {
    return of(buffer, buffer.order(), Datatype.INT);
  }

  /** As {@link #of(ByteBuffer, Datatype)}. */
  public static MpiBuffer of(LongBuffer buffer) {
    return of(buffer, buffer.order(), Datatype.LONG);
  }

  /** As {@link #of(ByteBuffer, Datatype)}. */
  public static MpiBuffer of(FloatBuffer buffer) {
    return of(buffer, buffer.order(), Datatype.FLOAT);
  }

  /** As {@link #of(ByteBuffer, Datatype)}. */
  public static MpiBuffer of(DoubleBuffer buffer) {
    return of(buffer, buffer.order(), Datatype.DOUBLE);
  }

  private static MpiBuffer of(Buffer buffer, ByteOrder order, Datatype datatype) {
    try {
      return of(MemorySegment.ofBuffer(buffer), !order.equals(ByteOrder.nativeOrder()), datatype);
    } catch (IllegalArgumentException _) {
      throw refuse("MpiBuffer.of", "the buffer wraps a string; use its toCharArray");
    }
  }

  private static MpiBuffer of(MemorySegment segment, boolean swapped, Datatype datatype) {
    long bytes = segment.byteSize();
    BufferMemory allocation = BufferMemory.behind(segment);
    MemorySegment memory = allocation == null ? segment : MEMORY.asSlice(segment.address(), bytes);
    MpiBuffer all =
        new MpiBuffer(
                Datatype.BYTE,
                bytes,
                new Storage.Flat(segment, memory, swapped),
                0,
                0,
                bytes,
                allocation,
                null)
            .as(datatype);
    if (all.count * datatype.extent() < bytes) {
      throw refuse(
          "MpiBuffer.of", "datatype=%s does not fit a segment of %d bytes", datatype, bytes);
    }
    return all;
  }

  /**
   * New memory outside the heap, filled with zeros. It lives while the buffer, a slice or a segment
   * of it is reachable, or until {@link #close}. {@code -Xmx} does not limit it.
   *
   * @throws MpiException if {@code count} is negative or the machine has no room
   */
  @SuppressWarnings("MustBeClosedChecker") // the buffer closes it, or the collector frees it
  public static MpiBuffer allocate(Datatype datatype, long count) {
    long bytes = roomFor(datatype, count);
    Arena arena = Arena.ofShared();
    BufferMemory allocation = BufferMemory.of(bytes, arena);
    Storage storage = new Storage.Flat(allocation.checked(arena), allocation.unchecked(), false);
    return new MpiBuffer(
        datatype, count, storage, originOf(datatype, count), 0, bytes, allocation, arena);
  }

  /**
   * As {@link #allocate}, in the memory of an NVIDIA GPU. The ranks of a host take its GPUs in
   * turn. Every operation accepts such a buffer; see {@link Mpi#isGpuAware}. Kernels that use it
   * must have completed before an operation starts.
   *
   * @throws MpiException if there is no driver, no GPU or no room on it
   */
  @SuppressWarnings("MustBeClosedChecker") // the buffer closes it, or the collector frees it
  public static MpiBuffer allocateOnGpu(Datatype datatype, long count) {
    long bytes = roomFor(datatype, count);
    GpuMemory device = onGpu("MpiBuffer.allocateOnGpu", () -> GpuMemory.allocate(bytes));
    Arena arena = Arena.ofShared();
    BufferMemory allocation =
        BufferMemory.of(MEMORY.asSlice(device.address(), bytes), device::free, arena);
    return new MpiBuffer(
        datatype,
        count,
        new Storage.OnGpu(device),
        originOf(datatype, count),
        0,
        bytes,
        allocation,
        arena);
  }

  /**
   * A view of memory that another library has allocated on a GPU. That library must keep it for as
   * long as the buffer is used, until every operation on it is complete: nothing can check that.
   *
   * @param address a {@code CUdeviceptr}: where the lowest byte of the items lies
   * @throws MpiException if the items do not all lie in one allocation on a GPU
   */
  public static MpiBuffer ofGpu(long address, Datatype datatype, long count) {
    long bytes = roomFor(datatype, count);
    GpuMemory device = onGpu("MpiBuffer.ofGpu", () -> GpuMemory.at(address, bytes));
    return new MpiBuffer(
        datatype,
        count,
        new Storage.OnGpu(device),
        originOf(datatype, count),
        0,
        bytes,
        null,
        null);
  }

  private static GpuMemory onGpu(String call, Supplier<GpuMemory> memory) {
    try {
      return memory.get();
    } catch (MpiException e) {
      throw refuse(call, "%s", e.getMessage());
    }
  }

  static MpiBuffer allocate(Arena arena, Datatype datatype, long count) {
    return over(arena.allocate(roomFor(datatype, count), Long.BYTES), datatype, count);
  }

  /** {@code memory} has the size that {@link #roomFor} gives. */
  static MpiBuffer over(MemorySegment memory, Datatype datatype, long count) {
    return new MpiBuffer(
        datatype,
        count,
        new Storage.Flat(memory, memory, false),
        originOf(datatype, count),
        0,
        memory.byteSize(),
        null,
        null);
  }

  /** The bytes that so many items take, gaps included. */
  static long roomFor(Datatype datatype, long count) {
    TypeMap map = datatype.map;
    if (count < 0
        || count > Long.MAX_VALUE / 2 / Math.max(Math.abs(map.extent()), Math.max(map.size(), 1))) {
      throw refuse("MpiBuffer.allocate", "count=%d is out of range", count);
    }
    return count == 0
        ? 0
        : originOf(datatype, count) + Math.max(map.highest(count), count * map.extent());
  }

  private static long originOf(Datatype datatype, long count) {
    return count == 0 ? 0 : Math.max(0, -datatype.map.lowest(count));
  }

  /** The type of the items. */
  public Datatype datatype() {
    return datatype;
  }

  /** The number of items. */
  public long count() {
    return count;
  }

  /** The bytes of data, without gaps: the length of its message, and what {@link #pack} writes. */
  public long byteSize() {
    return datatype.element.bytes(elements);
  }

  /** Where the elements lie. */
  public Kind kind() {
    if (gpu != null) {
      return Kind.GPU;
    }
    if (allocation != null) {
      return Kind.ALLOCATED;
    }
    return storage instanceof Storage.Flat flat && flat.memory().isNative()
        ? Kind.NATIVE
        : Kind.ARRAY;
  }

  /**
   * The memory, gaps included, to read and write.
   *
   * @throws MpiException for a {@code boolean[]} and for rows, which Java cannot view as a segment,
   *     for an NIO buffer in the other byte order, and for memory on a GPU
   */
  public MemorySegment segment() {
    if (gpu != null) {
      throw refuse("segment", "the buffer lies on a GPU; use copyFrom, or its gpuAddress");
    }
    if (!(storage instanceof Storage.Flat flat)) {
      throw refuse(
          "segment",
          "%s has no segment; use the array",
          storage instanceof Storage.Flags ? "a boolean[]" : "an array of rows");
    }
    if (flat.swapped() && datatype.map.alignment() > 1) {
      throw refuse("segment", "the elements are not in native byte order; use the NIO buffer");
    }
    return end - start == flat.byteSize()
        ? flat.checked()
        : flat.checked().asSlice(start, end - start);
  }

  /**
   * Where the memory starts on its GPU, for a kernel or another library. The address is valid only
   * while the buffer is open and reachable.
   *
   * @throws MpiException if the buffer is closed, or not on a GPU
   */
  public long gpuAddress() {
    if (Arguments.readable("gpuAddress", "this buffer", this).storage
        instanceof Storage.OnGpu(GpuMemory device)) {
      return device.address() + start;
    }
    throw refuse("gpuAddress", "the buffer has kind=%s", kind());
  }

  /**
   * Fills this buffer with the data of another, and returns when that is there. Either may lie on a
   * GPU, and have gaps.
   *
   * @throws MpiException if the two differ in the type or the number of their elements
   */
  public void copyFrom(MpiBuffer source) {
    BufferCopy.copy(source, this);
  }

  /**
   * The {@link #segment} as an NIO buffer in native byte order, which its {@code asDoubleBuffer()}
   * and the like keep. That of {@code segment().asByteBuffer()} is always big-endian.
   *
   * @throws MpiException for an array other than {@code byte[]}, and beyond 2 GiB
   */
  public ByteBuffer asByteBuffer() {
    try {
      return segment().asByteBuffer().order(ByteOrder.nativeOrder());
    } catch (UnsupportedOperationException | IllegalStateException e) {
      throw refuse("asByteBuffer", "%s has no such view: %s", this, e.getMessage());
    }
  }

  /**
   * A view of {@code count} items, from item {@code offset} on.
   *
   * @throws MpiException if they are not all in this buffer
   */
  public MpiBuffer slice(long offset, long count) {
    if (offset < 0 || count < 0 || offset > this.count - count) {
      throw refuse(
          "slice",
          "offset=%d and count=%d do not fit a buffer of %d elements",
          offset,
          count,
          this.count);
    }
    return as(datatype, offset, count);
  }

  /** A view of this memory as so many items of {@code type} as fit. */
  public MpiBuffer as(Datatype type) {
    long spare = end - origin - type.map.trueUpperBound();
    return as(
        type,
        0,
        spare < 0 || type.byteSize() == 0 ? 0 : type.extent() <= 0 ? 1 : spare / type.extent() + 1);
  }

  /**
   * A view of this memory as {@code count} items of {@code type}, of which the first has the
   * address of this buffer's item {@code offset}.
   *
   * @throws MpiException if an element would lie outside this buffer, or if the elements of the two
   *     types differ and neither is {@code BYTE}
   */
  public MpiBuffer as(Datatype type, long offset, long count) {
    TypeMap map = type.map;
    if (datatype.element != Element.BYTE
        && type.element != datatype.element
        && (type.element != Element.BYTE || map.isMixed())) {
      throw refuse(
          "as", "type=%s has other elements than the buffer's datatype=%s", type, datatype);
    }
    try {
      long first = Math.addExact(origin, Math.multiplyExact(offset, datatype.extent()));
      boolean empty = Arguments.count("as", "count", count) == 0 || map.size() == 0;
      long low = empty ? Math.clamp(first, start, end) : Math.addExact(first, map.lowest(count));
      long high = empty ? low : Math.addExact(first, map.highest(count));
      if (offset >= 0 && low >= start && high <= end) {
        long from = Math.clamp(first, start, low);
        return new MpiBuffer(
            type,
            count,
            storage,
            first,
            from,
            Math.clamp(first + count * map.extent(), high, end),
            allocation,
            arena);
      }
    } catch (ArithmeticException _) {
      // Then it fits no buffer.
    }
    throw refuse(
        "as", "offset=%d and count=%d of type=%s do not fit %s", offset, count, type, this);
  }

  /**
   * Writes the data, without gaps, to a buffer of bytes. That may be sent as it is, and received
   * with the types that were packed.
   *
   * @return the position that follows the data
   */
  public long pack(MpiBuffer packed, long position) {
    BufferCopy.pack(this, packed, position);
    return position + byteSize();
  }

  /**
   * Fills this buffer from bytes that {@link #pack} wrote, or that were received.
   *
   * @return the position that follows the data
   */
  public long unpack(MpiBuffer packed, long position) {
    BufferCopy.unpack(packed, position, this);
    return position + byteSize();
  }

  /** The same view, through the segment that notices a close. */
  MpiBuffer checked() {
    return allocation != null
            && storage instanceof Storage.Flat(MemorySegment checked, _, boolean swapped)
        ? new MpiBuffer(
            datatype,
            count,
            new Storage.Flat(checked, checked, swapped),
            origin,
            start,
            end,
            null,
            null)
        : this;
  }

  /**
   * Releases memory that came from {@link #allocate} or {@link #allocateOnGpu}, with all its
   * slices; on other buffers it does nothing. Any later use throws. Operations that are under way
   * complete safely: the memory returns to the system after them or, if another thread may be in
   * MPI, once it is unreachable.
   */
  @Override
  public void close() {
    if (allocation != null && arena != null) {
      allocation.close(arena, !Job.mayBeInCall());
    }
  }

  @Override
  public String toString() {
    return "MpiBuffer[" + count + " " + datatype + "]";
  }

  /** Whether this thread can reach the memory now. */
  boolean isOpen() {
    return allocation != null ? allocation.isOpen() : array != null || storage.isOpen();
  }

  /** Whether {@link #memory} holds the data, which is not empty, as C would lay it out. */
  boolean isAlignedRun() {
    return memory.byteSize() > 0 && (memory.address() & (datatype.map.alignment() - 1)) == 0;
  }

  /** Whether only one thread can reach the memory. */
  boolean isConfined() {
    return allocation == null && storage instanceof Storage.Flat flat && flat.isConfined();
  }

  boolean isReadOnly() {
    return readOnly;
  }

  /** Only memory that engines see can overlap: all other is copied anyway. */
  @SuppressWarnings("ReferenceEquality")
  boolean overlaps(MpiBuffer other) {
    return array == other.array
        && memory.address() < other.memory.address() + other.memory.byteSize()
        && other.memory.address() < memory.address() + memory.byteSize();
  }

  boolean isSameMemoryAs(MpiBuffer other) {
    return overlaps(other)
        && memory.address() == other.memory.address()
        && elements == other.elements;
  }

  void copyTo(MemorySegment packed) {
    copy(true, 0, byteSize(), packed, 0);
  }

  void copyFrom(MemorySegment packed, long bytes) {
    copy(false, 0, bytes, packed, 0);
  }

  /** Copies {@code bytes} of the data, from byte {@code from} on, out to {@code packed} or in. */
  void copy(boolean out, long from, long bytes, MemorySegment packed, long position) {
    if (viewable) {
      Copy.bytes(
          out ? memory : packed,
          out ? from : position,
          out ? packed : memory,
          out ? position : from,
          bytes);
    } else {
      datatype.map.visit(
          from,
          bytes,
          (element, offset, length, repeats, stride, at) ->
              storage.copy(
                  out, element, origin + offset, stride, packed, position + at, length, repeats));
    }
  }
}
