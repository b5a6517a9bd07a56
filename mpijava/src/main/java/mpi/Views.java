package mpi;

import dev.weft.mpi.MpiBuffer;
import java.lang.foreign.MemorySegment;
import java.nio.Buffer;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a program's arrays and NIO buffers into the library's buffers. */
final class Views {
  /** A longer array is not kept from the collector for the sake of a cache. */
  private static final long MOST_CACHED_BYTES = 8 << 20;

  private static volatile boolean arraysAreBytes;

  private record Entry(Object buffer, int offset, int count, Datatype type, MpiBuffer view) {}

  /** Entries are immutable, so threads may race for this. */
  private @Nullable Entry last;

  /**
   * Open MPI lays any datatype over any array. MPJ Express refuses that, which catches mistakes.
   */
  static void takeArraysAsBytes() {
    arraysAreBytes = true;
  }

  /** As {@link #of}, and quick if the arguments are those of the last call. */
  @SuppressWarnings("ReferenceEquality")
  MpiBuffer cached(@Nullable Object buffer, int offset, int count, Datatype type, boolean isLimit) {
    Entry entry = last;
    return entry != null
            && entry.buffer == buffer
            && entry.offset == offset
            && entry.count == count
            && entry.type == type
        ? entry.view
        : remember(buffer, offset, count, type, isLimit);
  }

  private MpiBuffer remember(
      @Nullable Object buffer, int offset, int count, Datatype type, boolean isLimit) {
    MpiBuffer whole = whole(buffer, type);
    MpiBuffer view =
        whole.as(
            type.layout(),
            place(buffer, offset, type),
            isLimit ? fitting(whole, buffer, offset, count, type) : count);
    if (buffer != null && view.count() == count && whole.byteSize() <= MOST_CACHED_BYTES) {
      last = new Entry(buffer, offset, count, type, view);
    }
    return view;
  }

  /** Both libraries let a receive name more items than its buffer has, if the message fits. */
  private static long fitting(
      MpiBuffer whole, @Nullable Object buffer, int offset, int count, Datatype type) {
    dev.weft.mpi.Datatype items = type.layout();
    long spare =
        whole.byteSize()
            - place(buffer, offset, type) * whole.datatype().extent()
            - items.trueLowerBound()
            - items.trueExtent();
    return items.extent() <= 0
        ? count
        : Math.min(count, spare < 0 ? 0 : spare / items.extent() + 1);
  }

  static MpiBuffer of(@Nullable Object buffer, int count, Datatype type) {
    return of(buffer, 0, count, type);
  }

  /** {@code offset} counts array elements. */
  static MpiBuffer of(@Nullable Object buffer, int offset, int count, Datatype type) {
    return whole(buffer, type).as(type.layout(), place(buffer, offset, type), count);
  }

  /** As many items as the shares reach. */
  static MpiBuffer spanning(
      @Nullable Object buffer, int offset, int[] counts, int[] displacements, Datatype type) {
    int items = 0;
    for (int i = 0; i < Math.min(counts.length, displacements.length); i++) {
      items = counts[i] > 0 ? Math.max(items, displacements[i] + counts[i]) : items;
    }
    return of(buffer, offset, items, type);
  }

  /** One view for each share, at a displacement in bytes. */
  static List<MpiBuffer> shares(
      Object buffer, int[] counts, int[] displacements, Datatype[] types) {
    return IntStream.range(0, counts.length)
        .mapToObj(
            i ->
                whole(buffer, types[i])
                    .as(dev.weft.mpi.Datatype.BYTE)
                    .as(types[i].layout(), displacements[i], counts[i]))
        .toList();
  }

  /**
   * All the bytes of a buffer: Open MPI heeds neither its position, nor its limit, nor its byte
   * order.
   */
  static MpiBuffer bytes(Buffer buffer) {
    return MpiBuffer.of(
        MemorySegment.ofBuffer(buffer.duplicate().clear()), dev.weft.mpi.Datatype.BYTE);
  }

  private static long place(@Nullable Object buffer, int offset, Datatype type) {
    return buffer instanceof Buffer ? (long) offset * type.base.bytes : offset;
  }

  private static MpiBuffer whole(@Nullable Object buffer, Datatype type) {
    if (type.holdsObjects()) {
      throw new MPIException(
          MPI.ERR_TYPE,
          "MPI.OBJECT needs an array of objects, and calls such as Send that take an offset");
    }
    MpiBuffer whole = whole(buffer);
    return arraysAreBytes && !whole.datatype().equals(type.base.element)
        ? whole.as(dev.weft.mpi.Datatype.BYTE)
        : whole;
  }

  static MpiBuffer whole(@Nullable Object buffer) {
    return switch (buffer) {
      case null -> MpiBuffer.of(new byte[0]);
      case byte[] array -> MpiBuffer.of(array);
      case int[] array -> MpiBuffer.of(array);
      case double[] array -> MpiBuffer.of(array);
      case Buffer nio -> bytes(nio);
      case long[] array -> MpiBuffer.of(array);
      case float[] array -> MpiBuffer.of(array);
      case char[] array -> MpiBuffer.of(array);
      case short[] array -> MpiBuffer.of(array);
      case boolean[] array -> MpiBuffer.of(array);
      case mpjbuf.Buffer packed -> MpiBuffer.of(packed.getStaticBuffer().array());
      default ->
          throw new MPIException(
              MPI.ERR_BUFFER,
              "a buffer must be an array of primitives or an NIO buffer, but this is a "
                  + buffer.getClass().getSimpleName()
                  + "; an array of objects or of arrays needs MPI.OBJECT");
    };
  }
}
