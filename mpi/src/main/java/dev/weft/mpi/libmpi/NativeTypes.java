package dev.weft.mpi.libmpi;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.weft.mpi.MpiException;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.TypeMap;
import dev.weft.mpi.libmpi.Abi.Constant;
import java.lang.foreign.Arena;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The library's datatypes. MPI 3 counts in {@code int}s, so a longer run of elements travels as one
 * element of a type made for it.
 */
@SuppressWarnings("EnumOrdinal") // tables on the fast path
final class NativeTypes {
  private static final int PIECE = 1 << 30;

  private record Sequence(Element type, long count) {}

  private final Binding mpi;
  private final long[] elements = new long[Element.values().length];
  private final Map<Sequence, Long> sequences = new HashMap<>();

  NativeTypes(Binding mpi) {
    this.mpi = mpi;
    for (Element type : Element.values()) {
      elements[type.ordinal()] = mpi.constant(Constant.valueOf(type.name()));
    }
  }

  long of(Element type) {
    return elements[type.ordinal()];
  }

  /** The count that goes with {@link #of(Element, long)}. */
  static long count(long count) {
    return count <= Integer.MAX_VALUE ? count : 1;
  }

  /** The type for a run of {@code count} elements. */
  long of(Element type, long count) {
    return count <= Integer.MAX_VALUE ? of(type) : tupleOf(type, count);
  }

  /** A type of which one element is so many of {@code type}. It lasts until the end. */
  long tupleOf(Element type, long count) {
    return count == 1
        ? of(type)
        : sequences.computeIfAbsent(new Sequence(type, count), _ -> sequence(type, count));
  }

  /** Some libraries count the types that are left at the end as leaks. */
  void freeAll() {
    sequences.values().forEach(this::free);
  }

  /**
   * A run of bytes and perhaps, as {@link OverrunGuard} needs, its first again. The caller frees
   * it.
   */
  long bytesAt(long offset, long bytes, boolean firstAgain) {
    long[] types = {of(Element.BYTE, bytes), of(Element.BYTE)};
    return commit(
        struct(
            new int[] {(int) count(bytes), firstAgain ? 1 : 0},
            new long[] {offset, offset},
            types));
  }

  /** The bytes of a type map, as the file type of a view. The caller frees it. */
  long fileType(TypeMap map) {
    long raw = mpi.constant(Constant.RAW_BYTE);
    int runs = map.runs().size();
    int[] counts = new int[runs];
    long[] offsets = new long[runs];
    long[] types = new long[runs];
    for (int i = 0; i < runs; i++) {
      TypeMap.Run run = map.runs().get(i);
      offsets[i] = run.offset();
      counts[i] = run.repeats() == 1 ? (int) count(run.bytes()) : 1;
      types[i] =
          run.repeats() > 1
              ? vector(run, raw)
              : run.bytes() > Integer.MAX_VALUE ? sequence(Element.BYTE, run.bytes()) : raw;
    }
    long blocks = struct(counts, offsets, types);
    long resized =
        mpi.call(Function.TYPE_CREATE_RESIZED)
            .with(blocks, 0, map.extent())
            .result()
            .run()
            .handleAt(0);
    free(blocks);
    Arrays.stream(types).filter(type -> type != raw).forEach(this::free);
    return commit(resized);
  }

  private long vector(TypeMap.Run run, long raw) {
    if (run.repeats() > Integer.MAX_VALUE) {
      throw new MpiException("setView: the file type has more than 2^31 blocks in a row");
    }
    long block = run.bytes() > Integer.MAX_VALUE ? tupleOf(Element.BYTE, run.bytes()) : raw;
    return mpi.call(Function.TYPE_CREATE_HVECTOR)
        .with(run.repeats(), count(run.bytes()), run.stride())
        .with(block)
        .result()
        .run()
        .handleAt(0);
  }

  private long sequence(Element type, long count) {
    if (count <= Integer.MAX_VALUE) {
      return commit(contiguous((int) count, type));
    }
    long piece = contiguous(PIECE, type);
    int rest = (int) (count % PIECE);
    long whole =
        struct(
            new int[] {(int) (count / PIECE), rest},
            new long[] {0, type.bytes(count - rest)},
            new long[] {piece, of(type)});
    free(piece);
    return commit(whole);
  }

  private long struct(int[] counts, long[] offsets, long[] types) {
    try (Arena arena = Arena.ofConfined()) {
      return mpi.call(Function.TYPE_CREATE_STRUCT)
          .with(counts.length)
          .with(
              arena.allocateFrom(JAVA_INT, counts).address(),
              arena.allocateFrom(JAVA_LONG, offsets).address(),
              mpi.handles(arena, types).address())
          .result()
          .run()
          .handleAt(0);
    }
  }

  private long contiguous(int count, Element type) {
    return mpi.call(Function.TYPE_CONTIGUOUS).with(count, of(type)).result().run().handleAt(0);
  }

  private long commit(long type) {
    return mpi.callOn(Function.TYPE_COMMIT, type).handleAt(0);
  }

  private void free(long type) {
    mpi.callOn(Function.TYPE_FREE, type);
  }
}
