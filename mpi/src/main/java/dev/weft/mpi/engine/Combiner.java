package dev.weft.mpi.engine;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_CHAR_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;

import dev.weft.mpi.engine.Operator.Custom;
import dev.weft.mpi.engine.Operator.Predefined;
import java.lang.foreign.MemorySegment;

/**
 * Applies an operator to two runs of elements.
 *
 * <p>It works through them in batches that fit the first-level cache, as arrays: C2 vectorizes a
 * loop over arrays, but not one over segments, which might overlap. Narrow types are widened to
 * {@code int} or {@code double}, which gives the same results with three kernels.
 */
public final class Combiner {
  private static final int BATCH = 256;

  private final Batch left = new Batch();
  private final Batch right = new Batch();
  private final UsersCall usersCall = new UsersCall();

  /** Computes {@code result = a op b}. The result may be where {@code a} or {@code b} is. */
  public void combine(
      Operator op,
      Element type,
      MemorySegment a,
      long aOffset,
      MemorySegment b,
      long bOffset,
      MemorySegment result,
      long resultOffset,
      long count) {
    if (op instanceof Custom(Operator.OfTuples tuples, _, Operator.Guard guard)) {
      long bytes = type.bytes(count);
      guard.run(
          () ->
              tuples
                  .function()
                  .combine(
                      a.asSlice(aOffset, bytes),
                      b.asSlice(bOffset, bytes),
                      result.asSlice(resultOffset, bytes)));
      return;
    }
    for (long done = 0; done < count; done += BATCH) {
      int n = (int) Math.min(BATCH, count - done);
      long at = type.bytes(done);
      left.load(type, a, aOffset + at, n);
      right.load(type, b, bOffset + at, n);
      if (op instanceof Predefined predefined) {
        apply(predefined, type, n);
      } else {
        usersCall.apply((Custom) op, n);
      }
      right.store(type, result, resultOffset + at, n);
    }
  }

  private void apply(Predefined op, Element type, int n) {
    if (type.isFloating()) {
      Kernels.apply(op, left.doubles, right.doubles, n);
    } else if (type == Element.LONG) {
      Kernels.apply(op, left.longs, right.longs, n);
    } else {
      Kernels.apply(op, left.ints, right.ints, n);
    }
  }

  /** One object for all batches, where a lambda would be allocated for each. */
  private final class UsersCall implements Runnable {
    private Operator.Function function = new Operator.OfInt(Integer::sum);
    private int n;

    void apply(Custom op, int n) {
      this.function = op.function();
      this.n = n;
      op.guard().run(this);
    }

    @Override
    public void run() {
      if (function instanceof Operator.OfInt(var f)) {
        for (int i = 0; i < n; i++) right.ints[i] = f.applyAsInt(left.ints[i], right.ints[i]);
      } else if (function instanceof Operator.OfLong(var f)) {
        for (int i = 0; i < n; i++) right.longs[i] = f.applyAsLong(left.longs[i], right.longs[i]);
      } else if (function instanceof Operator.OfDouble(var f)) {
        double[] b = right.doubles;
        for (int i = 0; i < n; i++) b[i] = f.applyAsDouble(left.doubles[i], b[i]);
      }
    }
  }

  private static final class Batch {
    final int[] ints = new int[BATCH];
    final long[] longs = new long[BATCH];
    final double[] doubles = new double[BATCH];

    void load(Element type, MemorySegment from, long at, int n) {
      switch (type) {
        case INT -> MemorySegment.copy(from, JAVA_INT_UNALIGNED, at, ints, 0, n);
        case LONG -> MemorySegment.copy(from, JAVA_LONG_UNALIGNED, at, longs, 0, n);
        case DOUBLE -> MemorySegment.copy(from, JAVA_DOUBLE_UNALIGNED, at, doubles, 0, n);
        default -> widen(type, from, at, n);
      }
    }

    void store(Element type, MemorySegment to, long at, int n) {
      switch (type) {
        case INT -> MemorySegment.copy(ints, 0, to, JAVA_INT_UNALIGNED, at, n);
        case LONG -> MemorySegment.copy(longs, 0, to, JAVA_LONG_UNALIGNED, at, n);
        case DOUBLE -> MemorySegment.copy(doubles, 0, to, JAVA_DOUBLE_UNALIGNED, at, n);
        default -> narrow(type, to, at, n);
      }
    }

    private void widen(Element type, MemorySegment from, long at, int n) {
      switch (type) {
        case FLOAT -> {
          for (int i = 0; i < n; i++) doubles[i] = from.get(JAVA_FLOAT_UNALIGNED, at + 4L * i);
        }
        case CHAR -> {
          for (int i = 0; i < n; i++) ints[i] = from.get(JAVA_CHAR_UNALIGNED, at + 2L * i);
        }
        case SHORT -> {
          for (int i = 0; i < n; i++) ints[i] = from.get(JAVA_SHORT_UNALIGNED, at + 2L * i);
        }
        default -> {
          for (int i = 0; i < n; i++) ints[i] = from.get(JAVA_BYTE, at + i);
        }
      }
    }

    private void narrow(Element type, MemorySegment to, long at, int n) {
      switch (type) {
        case FLOAT -> {
          for (int i = 0; i < n; i++) to.set(JAVA_FLOAT_UNALIGNED, at + 4L * i, (float) doubles[i]);
        }
        case CHAR, SHORT -> {
          for (int i = 0; i < n; i++) to.set(JAVA_SHORT_UNALIGNED, at + 2L * i, (short) ints[i]);
        }
        default -> {
          for (int i = 0; i < n; i++) to.set(JAVA_BYTE, at + i, (byte) ints[i]);
        }
      }
    }
  }
}
