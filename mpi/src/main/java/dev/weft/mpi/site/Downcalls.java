package dev.weft.mpi.site;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.weft.mpi.os.Libc;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/**
 * Calls MPI functions, by where their buffers stand among the parameters.
 *
 * <p>On 64-bit Linux an {@code int}, a pointer and a handle of either width each take one word, and
 * a function ignores words beyond its last parameter. So six signatures serve all functions of all
 * ABIs. Buffers are passed as segments, which keeps their arenas open for the length of the call.
 * No call here is "critical": one that waits would stop the collector.
 */
final class Downcalls {
  private static final MethodHandle WORDS = link("wwwwwww");
  private static final MethodHandle BUFFER = link("Bwwwwww");
  private static final MethodHandle REDUCTION = link("BBwwwww");
  private static final MethodHandle GATHER = link("BwwBwwwww");
  private static final MethodHandle SCATTERV = link("BwwwBwwww");
  private static final MethodHandle SENDRECV = link("BwwwwBwwwwww");

  private Downcalls() {}

  /** A handle of seven words, for a caller that keeps it in a constant. */
  static MethodHandle bound(MemorySegment function, Linker.Option... options) {
    return (options.length == 0 ? WORDS : link("wwwwwww", options)).bindTo(function);
  }

  /** No buffer. */
  static int words(MemorySegment function, long a, long b, long c, long d, long e, long f) {
    try {
      return (int) WORDS.invokeExact(function, a, b, c, d, e, f, 0L);
    } catch (Throwable failure) {
      throw Libc.unchecked(failure);
    }
  }

  /** One buffer: sends, receives and broadcasts. */
  static int buffer(
      MemorySegment function, MemorySegment a, long b, long c, long d, long e, long f, long g) {
    try {
      return (int) BUFFER.invokeExact(function, a, b, c, d, e, f, g);
    } catch (Throwable failure) {
      throw Libc.unchecked(failure);
    }
  }

  /** Two buffers, side by side. */
  static int reduction(
      MemorySegment function,
      MemorySegment a,
      MemorySegment b,
      long c,
      long d,
      long e,
      long f,
      long g) {
    try {
      return (int) REDUCTION.invokeExact(function, a, b, c, d, e, f, g);
    } catch (Throwable failure) {
      throw Libc.unchecked(failure);
    }
  }

  /** Two buffers, the first with a count and a type. */
  static int gather(
      MemorySegment function,
      MemorySegment a,
      long b,
      long c,
      MemorySegment d,
      long e,
      long f,
      long g,
      long h,
      long i) {
    try {
      return (int) GATHER.invokeExact(function, a, b, c, d, e, f, g, h, i);
    } catch (Throwable failure) {
      throw Libc.unchecked(failure);
    }
  }

  /** Two buffers, the first with counts, displacements and a type. */
  static int scatterv(
      MemorySegment function,
      MemorySegment a,
      long b,
      long c,
      long d,
      MemorySegment e,
      long f,
      long g,
      long h,
      long i) {
    try {
      return (int) SCATTERV.invokeExact(function, a, b, c, d, e, f, g, h, i);
    } catch (Throwable failure) {
      throw Libc.unchecked(failure);
    }
  }

  /** The one function with twelve parameters. */
  static int sendrecv(
      MemorySegment function,
      MemorySegment a,
      long b,
      long c,
      long d,
      long e,
      MemorySegment f,
      long g,
      long h,
      long i,
      long j,
      long k,
      long l) {
    try {
      return (int) SENDRECV.invokeExact(function, a, b, c, d, e, f, g, h, i, j, k, l);
    } catch (Throwable failure) {
      throw Libc.unchecked(failure);
    }
  }

  /** In {@code parameters}, B is a buffer and w a word. */
  private static MethodHandle link(String parameters, Linker.Option... options) {
    MemoryLayout[] layouts = new MemoryLayout[parameters.length()];
    for (int i = 0; i < layouts.length; i++) {
      layouts[i] = parameters.charAt(i) == 'B' ? ADDRESS : JAVA_LONG;
    }
    return Linker.nativeLinker().downcallHandle(FunctionDescriptor.of(JAVA_INT, layouts), options);
  }
}
