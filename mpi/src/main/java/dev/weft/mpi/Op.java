package dev.weft.mpi;

import static dev.weft.mpi.Arguments.refuse;

import dev.weft.mpi.engine.Combiner;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Operator;
import dev.weft.mpi.engine.Operator.Custom;
import dev.weft.mpi.engine.Operator.Predefined;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.LongBinaryOperator;

/**
 * How a reduction combines two values. "Integers" below are {@code byte}, {@code char}, {@code
 * short}, {@code int} and {@code long}, which overflow as in Java; "numbers" are those, {@code
 * float} and {@code double}.
 *
 * <p>A function of your own must be associative. Unless it is declared commutative, its left
 * operand always comes from lower ranks than its right one. It must not call MPI, and if it throws,
 * the job ends.
 */
public final class Op {
  /** The sum of numbers. */
  public static final Op SUM = new Op(Predefined.SUM);

  /** The product of numbers. */
  public static final Op PROD = new Op(Predefined.PROD);

  /** The least of numbers, as by {@link Math#min}: a NaN wins, and -0.0 is less than 0.0. */
  public static final Op MIN = new Op(Predefined.MIN);

  /** The greatest of numbers, as by {@link Math#max}: a NaN wins, and 0.0 is more than -0.0. */
  public static final Op MAX = new Op(Predefined.MAX);

  /** Logical and, of booleans or integers. */
  public static final Op LAND = new Op(Predefined.LAND);

  /** Logical or, of booleans or integers. */
  public static final Op LOR = new Op(Predefined.LOR);

  /** Logical exclusive or, of booleans or integers. */
  public static final Op LXOR = new Op(Predefined.LXOR);

  /** Bitwise and, of integers. */
  public static final Op BAND = new Op(Predefined.BAND);

  /** Bitwise or, of integers. */
  public static final Op BOR = new Op(Predefined.BOR);

  /** Bitwise exclusive or, of integers. */
  public static final Op BXOR = new Op(Predefined.BXOR);

  /**
   * The least value and where it is. The buffer holds pairs of numbers, {@code {value, index,
   * value, index, ...}}; the value is that of {@link #MIN}, and among equal values or NaNs the
   * lowest index wins.
   */
  public static final Op MINLOC = new Op(Predefined.MINLOC);

  /** The greatest value and where it is, on pairs as for {@link #MINLOC}. */
  public static final Op MAXLOC = new Op(Predefined.MAXLOC);

  /** The origin's value, in place of the target's. Only a {@link Window} takes it. */
  public static final Op REPLACE = new Op(Predefined.REPLACE);

  /** The target's value, unchanged: an atomic read. Only a {@link Window} takes it. */
  public static final Op NO_OP = new Op(Predefined.NO_OP);

  /** Combines two tuples, each as an array. */
  @FunctionalInterface
  public interface TupleFunction<A> {
    /** Changes {@code right} to {@code left op right}. */
    void combine(A left, A right);
  }

  private static final Operator.Guard GUARD =
      new Operator.Guard() {
        @Override
        public void run(Runnable usersCode) {
          Job job = Job.suspend();
          try {
            usersCode.run();
          } catch (Throwable failure) {
            // It cannot unwind through C, and the other ranks would go on with a wrong result.
            job.fail(failure);
          }
          job.resume();
        }
      };

  private final String name;

  /** Gives what is to be computed on a datatype. */
  private final Function<Datatype, Operator> operator;

  private Op(Predefined predefined) {
    this(predefined.name(), predefined);
  }

  private Op(String name, Operator operator) {
    this(name, _ -> operator);
  }

  private Op(String name, Function<Datatype, Operator> operator) {
    this.name = name;
    this.operator = operator;
  }

  /** A reduction of {@code int}s, or of {@code byte}s, {@code char}s or {@code short}s. */
  public static Op ofInt(IntBinaryOperator function, boolean commutative) {
    Objects.requireNonNull(function, "function");
    return new Op("Op.ofInt", new Custom(new Operator.OfInt(function), commutative, GUARD));
  }

  /** A reduction of {@code long}s. */
  public static Op ofLong(LongBinaryOperator function, boolean commutative) {
    Objects.requireNonNull(function, "function");
    return new Op("Op.ofLong", new Custom(new Operator.OfLong(function), commutative, GUARD));
  }

  /** A reduction of {@code double}s, or of {@code float}s. */
  public static Op ofDouble(DoubleBinaryOperator function, boolean commutative) {
    Objects.requireNonNull(function, "function");
    return new Op("Op.ofDouble", new Custom(new Operator.OfDouble(function), commutative, GUARD));
  }

  /** A reduction of tuples of {@code width} {@code int}s, which follow each other in the buffer. */
  public static Op ofInts(int width, TupleFunction<int[]> function, boolean commutative) {
    return ofTuples(
        "Op.ofInts", Element.INT, width, int[]::new, MemorySegment::ofArray, function, commutative);
  }

  /**
   * A reduction of tuples of {@code width} {@code long}s, which follow each other in the buffer.
   */
  public static Op ofLongs(int width, TupleFunction<long[]> function, boolean commutative) {
    return ofTuples(
        "Op.ofLongs",
        Element.LONG,
        width,
        long[]::new,
        MemorySegment::ofArray,
        function,
        commutative);
  }

  /**
   * A reduction of tuples of {@code width} {@code double}s, which follow each other in the buffer.
   */
  public static Op ofDoubles(int width, TupleFunction<double[]> function, boolean commutative) {
    return ofTuples(
        "Op.ofDoubles",
        Element.DOUBLE,
        width,
        double[]::new,
        MemorySegment::ofArray,
        function,
        commutative);
  }

  private static <A> Op ofTuples(
      String name,
      Element type,
      int width,
      IntFunction<A> allocate,
      Function<A, MemorySegment> view,
      TupleFunction<A> function,
      boolean commutative) {
    Objects.requireNonNull(function, "function");
    if (width < 1) {
      throw refuse(name, "width=%d is not positive", width);
    }
    Operator.TupleFunction each =
        (left, right, result) -> {
          A a = allocate.apply(width);
          A b = allocate.apply(width);
          for (long at = 0, bytes = type.bytes(width); at < left.byteSize(); at += bytes) {
            MemorySegment.copy(left, at, view.apply(a), 0, bytes);
            MemorySegment.copy(right, at, view.apply(b), 0, bytes);
            function.combine(a, b);
            MemorySegment.copy(view.apply(b), 0, result, at, bytes);
          }
        };
    return new Op(name, new Custom(new Operator.OfTuples(type, width, each), commutative, GUARD));
  }

  /**
   * A reduction of whole items of any datatype, as {@code MPI_Op_create} makes one. The function
   * gets two buffers of the call's datatype with the same count, which last only until it returns.
   */
  public static Op of(TupleFunction<MpiBuffer> function, boolean commutative) {
    Objects.requireNonNull(function, "function");
    return new Op(
        "Op.of",
        (Datatype type) -> {
          int width = (int) Math.clamp(type.element.count(type.byteSize()), 1L, Integer.MAX_VALUE);
          return new Custom(
              new Operator.OfTuples(
                  type.element,
                  width,
                  (left, right, result) -> combineItems(function, type, left, right, result)),
              commutative,
              GUARD);
        });
  }

  private static void combineItems(
      TupleFunction<MpiBuffer> function,
      Datatype type,
      MemorySegment left,
      MemorySegment right,
      MemorySegment result) {
    if (left.byteSize() == 0) {
      return;
    }
    try (Arena arena = Arena.ofConfined()) {
      MpiBuffer a = MpiBuffer.allocate(arena, type, type.items(left.byteSize()));
      MpiBuffer b = MpiBuffer.allocate(arena, type, a.count());
      a.copyFrom(left, left.byteSize());
      b.copyFrom(right, right.byteSize());
      function.combine(a, b);
      b.copyTo(result);
    }
  }

  /**
   * Changes {@code right} to {@code left op right} on this rank alone, as {@code MPI_Reduce_local}
   * does.
   */
  public void reduceLocal(MpiBuffer left, MpiBuffer right) {
    String call = "reduceLocal";
    try (Operation op = Job.current(call).local.begin(call, true)) {
      Arguments.spans(
          call,
          "right",
          Arguments.writable(call, "right", right),
          1,
          "left",
          Arguments.readable(call, "left", left));
      Operator local = operatorFor(call, left.datatype(), left.count());
      MemorySegment a = op.input.read(left, left.overlaps(right));
      MemorySegment b = op.output.read(right, false);
      new Combiner().combine(local, left.datatype().element, a, 0, b, 0, b, 0, left.elements);
      op.output.deliver(call);
    }
  }

  /** For a reduction of so many items, if it is defined on them. */
  Operator operatorFor(String call, Datatype datatype, long count) {
    Operator found = operator.apply(datatype);
    boolean onItems = found instanceof Custom(Operator.OfTuples _, _, _);
    if (!found.accepts(datatype.element) || (datatype.map.isMixed() && !onItems)) {
      throw refuse(call, "op=%s is not defined on datatype=%s", this, datatype);
    }
    if (found == Predefined.REPLACE || found == Predefined.NO_OP) {
      throw refuse(call, "op=%s is only for windows", this);
    }
    if (found.width() > 1
        && datatype.element.count(count * datatype.byteSize()) % found.width() != 0) {
      throw onItems
          ? refuse(
              call,
              "op=%s works on tuples of %d, which count=%d does not fill",
              this,
              found.width(),
              count)
          : refuse(call, "op=%s works on pairs, but count=%d is odd", this, count);
    }
    return found;
  }

  /** For an accumulate, which the target's adapter may compute. */
  Predefined atomicFor(String call, Datatype datatype) {
    // Some MPICHs compare unsigned numbers as if they had a sign.
    boolean ordersChars = datatype.element == Element.CHAR && (equals(MIN) || equals(MAX));
    if (operator.apply(datatype) instanceof Predefined found
        && found.width() == 1
        && found.accepts(datatype.element)
        && !datatype.map.isMixed()
        && !ordersChars) {
      return found;
    }
    throw refuse(call, "op=%s is not defined on datatype=%s in a window", this, datatype);
  }

  @Override
  public String toString() {
    return name;
  }
}
