package dev.weft.mpi.site;

import static dev.weft.mpi.os.Libc.MEMORY;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.weft.mpi.engine.Element;
import dev.weft.mpi.site.Abi.Constant;
import java.lang.foreign.Arena;
import java.util.ArrayList;
import java.util.List;

/**
 * The library's datatypes. MPI 3 counts in {@code int}s, so a longer run of elements travels as one
 * element of a type made for it.
 */
@SuppressWarnings("EnumOrdinal") // tables on the fast path
final class NativeTypes {
  private static final int PIECE = 1 << 30;

  private final Binding mpi;
  private final long[] elements = new long[Element.values().length];
  private final long[] pairs = new long[elements.length];
  private final List<Long> temporary = new ArrayList<>();

  // Room for the arguments of a struct of two members.
  private final long counts = Arena.global().allocate(JAVA_INT, 2).address();
  private final long offsets = Arena.global().allocate(JAVA_LONG, 2).address();
  private final long members = Arena.global().allocate(JAVA_LONG, 2).address();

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

  /** The type for a run of {@code count} elements. Call {@link #freeTemporary} after its use. */
  long of(Element type, long count) {
    return count <= Integer.MAX_VALUE ? of(type) : longRun(type, count);
  }

  long pairOf(Element type) {
    if (pairs[type.ordinal()] == 0) {
      pairs[type.ordinal()] = run(2, type);
    }
    return pairs[type.ordinal()];
  }

  /** The caller frees it. */
  long run(int count, Element type) {
    return commit(contiguous(count, type));
  }

  /** MPI keeps a type for as long as an operation under way needs it. */
  void freeTemporary() {
    while (!temporary.isEmpty()) {
      mpi.callOn("MPI_Type_free", temporary.removeLast());
    }
  }

  /** Some libraries count the types that are left at the end as leaks. */
  void freeAll() {
    freeTemporary();
    for (long pair : pairs) {
      if (pair != 0) {
        mpi.callOn("MPI_Type_free", pair);
      }
    }
  }

  /** See {@link OverrunGuard}. The caller frees it. */
  long withFirstByteAgain(long bytes) {
    return struct(count(bytes), of(Element.BYTE, bytes), 1, of(Element.BYTE), 0);
  }

  private long longRun(Element type, long count) {
    long piece = contiguous(PIECE, type);
    temporary.add(piece);
    long rest = count % PIECE;
    long run = struct(count / PIECE, piece, rest, of(type), type.bytes(count - rest));
    temporary.add(run);
    return run;
  }

  /** Two runs of elements, the first at offset 0. */
  private long struct(long count, long type, long secondCount, long secondType, long secondOffset) {
    MEMORY.set(JAVA_INT, counts, (int) count);
    MEMORY.set(JAVA_INT, counts + Integer.BYTES, (int) secondCount);
    MEMORY.set(JAVA_LONG, offsets + Long.BYTES, secondOffset);
    if (mpi.abi() == Abi.MPICH) {
      MEMORY.set(JAVA_INT, members, (int) type);
      MEMORY.set(JAVA_INT, members + Integer.BYTES, (int) secondType);
    } else {
      MEMORY.set(JAVA_LONG, members, type);
      MEMORY.set(JAVA_LONG, members + Long.BYTES, secondType);
    }
    mpi.call("MPI_Type_create_struct", 2, counts, offsets, members, mpi.result);
    return commit(mpi.handleResult());
  }

  private long contiguous(int count, Element type) {
    mpi.call("MPI_Type_contiguous", count, of(type), mpi.result, 0, 0);
    return mpi.handleResult();
  }

  private long commit(long type) {
    mpi.callOn("MPI_Type_commit", type);
    return mpi.handleResult();
  }
}
