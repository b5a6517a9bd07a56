package dev.weft.mpi;

import dev.weft.mpi.engine.Operator;
import dev.weft.mpi.engine.Operator.Custom;
import dev.weft.mpi.engine.Operator.Predefined;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntBinaryOperator;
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

  final Operator operator;

  private Op(Operator operator) {
    this.operator = operator;
  }

  /** A reduction of {@code int}s, or of {@code byte}s, {@code char}s or {@code short}s. */
  public static Op ofInt(IntBinaryOperator function, boolean commutative) {
    Objects.requireNonNull(function, "function");
    return new Op(new Custom(new Operator.OfInt(function), commutative, GUARD));
  }

  /** A reduction of {@code long}s. */
  public static Op ofLong(LongBinaryOperator function, boolean commutative) {
    Objects.requireNonNull(function, "function");
    return new Op(new Custom(new Operator.OfLong(function), commutative, GUARD));
  }

  /** A reduction of {@code double}s, or of {@code float}s. */
  public static Op ofDouble(DoubleBinaryOperator function, boolean commutative) {
    Objects.requireNonNull(function, "function");
    return new Op(new Custom(new Operator.OfDouble(function), commutative, GUARD));
  }

  @Override
  public String toString() {
    return operator.toString();
  }
}
