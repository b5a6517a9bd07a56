package dev.weft.mpi.libmpi;

import static dev.weft.mpi.os.Libc.MEMORY;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import dev.weft.mpi.engine.ThreadLock;
import dev.weft.mpi.os.Libc;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;

/**
 * One call of a function: first its arguments in order, then {@link #run}, then its results. The
 * object is used again, so a call allocates nothing.
 *
 * <p>On 64-bit Linux an {@code int}, a pointer and a handle of either width each take one word, and
 * a function ignores words beyond its last parameter. So one signature serves all functions of all
 * ABIs. Two segments follow the words, which keeps the buffers' arenas open during the call. No
 * call is "critical": one that waits would stop the collector.
 */
final class Downcall {
  private static final int MOST_WORDS = 12;
  private static final MethodHandle CALL = link();

  private final Binding mpi;
  private final Function function;
  private final MemorySegment address;
  private final long[] words = new long[MOST_WORDS];
  private final MemorySegment results =
      Arena.ofAuto().allocate(Binding.STATUS_BYTES + 3 * Long.BYTES, Long.BYTES);
  private MemorySegment first = MemorySegment.NULL;
  private MemorySegment second = MemorySegment.NULL;
  private int given;
  private int asked;

  Downcall(Binding mpi, Function function, MemorySegment address) {
    this.mpi = mpi;
    this.function = function;
    this.address = address;
  }

  private static MethodHandle link() {
    MemoryLayout[] parameters = new MemoryLayout[MOST_WORDS + 2];
    Arrays.fill(parameters, ADDRESS);
    Arrays.fill(parameters, 0, MOST_WORDS, JAVA_LONG);
    return Linker.nativeLinker().downcallHandle(FunctionDescriptor.of(JAVA_INT, parameters));
  }

  /** For the functions that tell which library this is, before there is a {@link Binding}. */
  static int unchecked(MemorySegment address, long a, long b) {
    return invoke(
        address,
        Arrays.copyOf(new long[] {a, b}, MOST_WORDS),
        MemorySegment.NULL,
        MemorySegment.NULL);
  }

  Downcall begin() {
    given = 0;
    asked = 0;
    return this;
  }

  Downcall with(long word) {
    words[given++] = word;
    return this;
  }

  Downcall with(long a, long b) {
    return with(a).with(b);
  }

  Downcall with(long a, long b, long c) {
    return with(a).with(b).with(c);
  }

  /** A call has at most two buffers whose arena another thread could close. */
  Downcall buffer(MemorySegment memory, long offset) {
    second = first;
    first = memory;
    return with(memory.address() + offset);
  }

  Downcall buffer(MemorySegment memory) {
    return buffer(memory, 0);
  }

  /** Passes a place for the next result. */
  Downcall result() {
    return inOut(0);
  }

  /** Passes a place that holds {@code value}, and may then hold the next result. */
  Downcall inOut(long value) {
    long place = place(asked++);
    MEMORY.set(JAVA_LONG_UNALIGNED, place, value);
    return with(place);
  }

  Downcall status() {
    return with(statusAddress());
  }

  /** Makes the call, and throws if it fails. */
  Downcall run() {
    int code = code();
    if (code != 0) {
      throw mpi.failure(function.symbol(), code);
    }
    return this;
  }

  /** Makes the call, and gives its error code. */
  int code() {
    try {
      return function.waits && ThreadLock.isConcurrent()
          ? ThreadLock.outside(this::invoke)
          : invoke();
    } finally {
      first = MemorySegment.NULL;
      second = MemorySegment.NULL;
    }
  }

  private int invoke() {
    return invoke(address, words, first, second);
  }

  private static int invoke(
      MemorySegment address, long[] w, MemorySegment first, MemorySegment second) {
    try {
      return (int)
          CALL.invokeExact(
              address, w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8], w[9], w[10], w[11],
              first, second);
    } catch (Throwable failure) {
      throw Libc.unchecked(failure);
    }
  }

  int intAt(int result) {
    return MEMORY.get(JAVA_INT_UNALIGNED, place(result));
  }

  long longAt(int result) {
    return MEMORY.get(JAVA_LONG_UNALIGNED, place(result));
  }

  long handleAt(int result) {
    return mpi.abi() == Abi.MPICH ? intAt(result) : longAt(result);
  }

  long statusAddress() {
    return results.address();
  }

  private long place(int result) {
    return results.address() + Binding.STATUS_BYTES + (long) result * Long.BYTES;
  }
}
