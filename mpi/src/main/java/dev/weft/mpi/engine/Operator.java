package dev.weft.mpi.engine;

import java.lang.foreign.MemorySegment;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.function.LongBinaryOperator;

/** What a reduction computes. {@link Combiner} computes it. */
public sealed interface Operator {
  boolean accepts(Element type);

  boolean commutative();

  /** How many elements make one operand, and so must not be parted. */
  int width();

  /** Those of the standard. */
  enum Predefined implements Operator {
    SUM,
    PROD,
    MIN,
    MAX,
    LAND,
    LOR,
    LXOR,
    BAND,
    BOR,
    BXOR,
    MINLOC,
    MAXLOC,
    /** This and the next are for windows alone. */
    REPLACE,
    NO_OP;

    @Override
    public boolean accepts(Element type) {
      return switch (this) {
        case SUM, PROD, MIN, MAX, MINLOC, MAXLOC -> type != Element.BOOLEAN;
        case LAND, LOR, LXOR -> !type.isFloating();
        case BAND, BOR, BXOR -> !type.isFloating() && type != Element.BOOLEAN;
        case REPLACE, NO_OP -> true;
      };
    }

    @Override
    public boolean commutative() {
      return true;
    }

    @Override
    public int width() {
      return this == MINLOC || this == MAXLOC ? 2 : 1;
    }
  }

  /** A user's function, which may run only under its guard. */
  record Custom(Function function, boolean commutative, Guard guard) implements Operator {
    @Override
    public boolean accepts(Element type) {
      if (function instanceof OfTuples tuples) {
        return tuples.type() == type;
      }
      return switch (type) {
        case BOOLEAN -> false;
        case BYTE, CHAR, SHORT, INT -> function instanceof OfInt;
        case LONG -> function instanceof OfLong;
        case FLOAT, DOUBLE -> function instanceof OfDouble;
      };
    }

    @Override
    public int width() {
      return function instanceof OfTuples tuples ? tuples.width() : 1;
    }
  }

  /** Runs a user's code in the middle of an engine's work, and lets no exception out. */
  interface Guard {
    void run(Runnable usersCode);
  }

  /** A user's function of two values. */
  sealed interface Function {}

  record OfInt(IntBinaryOperator function) implements Function {}

  record OfLong(LongBinaryOperator function) implements Function {}

  record OfDouble(DoubleBinaryOperator function) implements Function {}

  /** Of operands that have {@code width} elements each. */
  record OfTuples(Element type, int width, TupleFunction function) implements Function {}

  /** Combines whole tuples. The result may be the memory of either operand. */
  interface TupleFunction {
    void combine(MemorySegment left, MemorySegment right, MemorySegment result);
  }
}
