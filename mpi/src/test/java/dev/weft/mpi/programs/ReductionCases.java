package dev.weft.mpi.programs;

import static dev.weft.mpi.programs.Storage.ALLOCATED;
import static dev.weft.mpi.programs.Storage.ARRAY;
import static dev.weft.mpi.programs.Storage.expect;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_CHAR;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Op;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The collective operations that combine values. */
final class ReductionCases extends Conformance.Chapter {
  private record Rule(Op op, LongBinaryOperator meaning) {}

  private static final List<Rule> ARITHMETIC =
      List.of(
          new Rule(Op.SUM, Long::sum),
          new Rule(Op.PROD, (a, b) -> a * b),
          new Rule(Op.MIN, Math::min),
          new Rule(Op.MAX, Math::max));
  private static final List<Rule> BITWISE =
      List.of(
          new Rule(Op.BAND, (a, b) -> a & b),
          new Rule(Op.BOR, (a, b) -> a | b),
          new Rule(Op.BXOR, (a, b) -> a ^ b));
  private static final List<Rule> LOGICAL =
      List.of(
          new Rule(Op.LAND, (a, b) -> a & b),
          new Rule(Op.LOR, (a, b) -> a | b),
          new Rule(Op.LXOR, (a, b) -> a ^ b));
  private static final List<Datatype> INTEGERS =
      List.of(Datatype.BYTE, Datatype.CHAR, Datatype.SHORT, Datatype.INT, Datatype.LONG);

  /** Composes the maps x ↦ mx + c, with m and c in 16 bits each: associative, not commutative. */
  private static int compose(int f, int g) {
    return ((f >>> 16) * (g >>> 16)) << 16 | (((g >>> 16) * f + g) & 0xffff);
  }

  ReductionCases(Communicator comm) {
    super(comm);
  }

  public void integersOverflowAndCompareAsInJava() {
    for (Datatype type : INTEGERS) {
      for (List<Rule> rules : List.of(ARITHMETIC, BITWISE)) {
        rules.forEach(rule -> check(type, rule, seed -> narrow(type, seed * 0x9e3779b97f4a7c15L)));
      }
    }
  }

  public void floatingPointReductionsAreExactOnSmallNumbers() {
    for (Datatype type : List.of(Datatype.FLOAT, Datatype.DOUBLE)) {
      ARITHMETIC.forEach(rule -> check(type, rule, seed -> seed % 5 - 2));
    }
  }

  public void logicalReductionsTakeBooleansAndIntegers() {
    for (Rule rule : LOGICAL) {
      check(Datatype.BOOLEAN, rule, seed -> seed % 23 == 0 ? 0 : 1);
      INTEGERS.forEach(type -> check(type, rule, seed -> seed % 23 == 0 ? 0 : 1));
    }
    boolean[] flags = {true, rank == 0, false};
    comm.allreduce(MpiBuffer.of(flags), MpiBuffer.of(flags), Op.LOR);
    Expect.equal(flags, new boolean[] {true, true, false});
  }

  public void scalarsNeedNoBuffer() {
    Expect.equal(comm.allreduce(rank, Op.MAX), size - 1);
    Expect.equal(comm.allreduce(1L << 40, Op.SUM), (long) size << 40);
    Expect.equal(comm.allreduce(0.5, Op.SUM), size / 2.0);
    Expect.equal(comm.allreduce(rank + 7L, Op.ofLong((a, _) -> a, false)), 7);
    Expect.equal(comm.allreduce(rank + 0.5, Op.ofDouble((_, b) -> b, false)), size - 0.5);
  }

  public void minlocAndMaxlocPreferTheLowestIndex() {
    double[] least = {rank < size / 2 ? 9 : 1, rank};
    comm.allreduce(MpiBuffer.of(least), MpiBuffer.of(least), Op.MINLOC);
    Expect.equal(least, new double[] {1, Math.floorDiv(size, 2)});
    MpiBuffer pairs =
        ALLOCATED.of(2 * 40_001, i -> i % 2 == 1 ? rank : i / 2 % size == rank ? 5 : 0);
    comm.allreduce(pairs, pairs, Op.MAXLOC);
    expect(pairs, i -> i % 2 == 1 ? i / 2 % size : 5);
  }

  public void minAndMaxTreatNanAndZerosAsJavaDoes() {
    for (Datatype type : List.of(Datatype.FLOAT, Datatype.DOUBLE)) {
      for (Op op : List.of(Op.MIN, Op.MAX, Op.MINLOC, Op.MAXLOC)) {
        for (String call :
            List.of("allreduce", "iallreduce", "reduce", "scan", "exscan", "block")) {
          checkExtremes(type, op, call);
        }
      }
    }
  }

  public void soDoTheMinAndMaxOfOneDouble() {
    for (int i = 0; i < 36; i++) {
      int index = i;
      double[] all = IntStream.range(0, size).mapToDouble(r -> awkward(r, index)).toArray();
      Expect.equal(comm.allreduce(all[rank], Op.MIN), Arrays.stream(all).min().orElseThrow());
      Expect.equal(comm.allreduce(all[rank], Op.MAX), Arrays.stream(all).max().orElseThrow());
    }
  }

  private void checkExtremes(Datatype type, Op op, String call) {
    int width = op.toString().endsWith("LOC") ? 2 : 1;
    int share = 300 * width;
    MpiBuffer data = MpiBuffer.allocate(type, (long) size * share);
    MpiBuffer into = MpiBuffer.allocate(type, call.equals("block") ? share : data.count());
    for (int i = 0; i < data.count(); i++) {
      double value = i % width == 0 ? awkward(rank, i / width) : size - rank;
      if (type.equals(Datatype.FLOAT)) {
        data.segment().setAtIndex(JAVA_FLOAT, i, (float) value);
      } else {
        data.segment().setAtIndex(JAVA_DOUBLE, i, value);
      }
    }
    int ranks = reduce(call, data, into, op);
    DoubleBinaryOperator best = op.toString().startsWith("MIN") ? Math::min : Math::max;
    for (int i = 0; ranks > 0 && i < into.count(); i++) {
      int index = ((call.equals("block") ? rank * share : 0) + i) / width;
      double value =
          IntStream.range(0, ranks).mapToDouble(r -> awkward(r, index)).reduce(best).orElseThrow();
      int last = ranks - 1;
      while (Double.compare(awkward(last, index), value) != 0) {
        last--;
      }
      double expected = i % width == 0 ? value : size - last;
      double actual =
          type.equals(Datatype.FLOAT)
              ? into.segment().getAtIndex(JAVA_FLOAT, i)
              : into.segment().getAtIndex(JAVA_DOUBLE, i);
      if (Double.compare(actual, expected) != 0) {
        throw new AssertionError(
            "%s %s of %s: %s, not %s".formatted(call, op, type, actual, expected));
      }
    }
  }

  /** The first three ranks meet in every combination of these values. */
  private static double awkward(int rank, int index) {
    double[] values = {Double.NaN, -0.0, 0.0, -1, 1, Double.POSITIVE_INFINITY};
    return values[index / Math.powExact(values.length, rank % 3) % values.length];
  }

  /** Gives the number of ranks whose data {@code into} has got: 0 if it has got nothing. */
  private int reduce(String call, MpiBuffer data, MpiBuffer into, Op op) {
    int root = size / 2;
    switch (call) {
      case "allreduce" -> comm.allreduce(data, into, op);
      case "iallreduce" -> comm.iallreduce(data, into, op).await();
      case "reduce" -> comm.reduce(data, rank == root ? into : null, op, root);
      case "scan" -> comm.scan(data, into, op);
      case "exscan" -> comm.exscan(data, into, op);
      default -> comm.reduceScatterBlock(data, into, op);
    }
    return switch (call) {
      case "scan" -> rank + 1;
      case "exscan" -> rank;
      case "reduce" -> rank == root ? size : 0;
      default -> size;
    };
  }

  public void everyReductionKeepsTheOrderOfRanksAndWorksInPlace() {
    for (int count : new int[] {0, 3, 70_001}) {
      for (boolean inPlace : new boolean[] {false, true}) {
        Storage storage = inPlace == (count == 3) ? ARRAY : ALLOCATED;
        checkAll(
            storage,
            count,
            inPlace,
            Op.ofInt(ReductionCases::compose, false),
            ReductionCases::compose);
        checkAll(storage, count, inPlace, Op.SUM, Integer::sum);
      }
    }
  }

  public void reduceScatterDealsTheResultOut() {
    Op compose = Op.ofInt(ReductionCases::compose, false);
    for (int unit : new int[] {1, 5000}) {
      int[] counts = Storage.ints(size, r -> (r + 1) % 3 * unit);
      int start = Arrays.stream(counts, 0, rank).sum();
      MpiBuffer data = ARRAY.of(Arrays.stream(counts).sum(), i -> value(rank, i));
      MpiBuffer into = ARRAY.blank(counts[rank]);
      comm.reduceScatter(data, into, counts, compose);
      expect(into, i -> fold(ReductionCases::compose, size, start + i));
      MpiBuffer both = ALLOCATED.of(size * unit, i -> value(rank, i));
      comm.reduceScatterBlock(both, both.slice(0, unit), Op.SUM);
      expect(both.slice(0, unit), i -> fold(Integer::sum, size, rank * unit + i));
    }
  }

  private void checkAll(Storage storage, int count, boolean inPlace, Op op, IntBinaryOperator f) {
    for (String call : List.of("allreduce", "iallreduce", "reduce", "scan", "exscan")) {
      MpiBuffer data = storage.of(count, i -> value(rank, i));
      MpiBuffer into = inPlace ? data : storage.of(count, i -> value(rank, i));
      int ranks = reduce(call, data, into, op);
      expect(into, i -> ranks == 0 ? value(rank, i) : fold(f, ranks, i));
    }
  }

  private static int value(int rank, int index) {
    return (rank * 7919 + index) * 0x9e3779b1 | 0x10000;
  }

  private static int fold(IntBinaryOperator f, int ranks, int index) {
    int result = value(0, index);
    for (int r = 1; r < ranks; r++) {
      result = f.applyAsInt(result, value(r, index));
    }
    return result;
  }

  /** The count is long enough for vector instructions, with a rest. */
  private void check(Datatype type, Rule rule, LongUnaryOperator values) {
    int count = 301;
    MpiBuffer data = MpiBuffer.allocate(type, count);
    MpiBuffer into = MpiBuffer.allocate(type, count);
    IntStream.range(0, count).forEach(i -> set(data, i, values.applyAsLong(31L * rank + i)));
    comm.allreduce(data, into, rule.op);
    for (int i = 0; i < count; i++) {
      long index = i;
      LongStream all = LongStream.range(0, size).map(r -> values.applyAsLong(31 * r + index));
      if (get(into, i) != narrow(type, all.reduce(rule.meaning).orElseThrow())) {
        throw new AssertionError(rule.op + " of " + type + " gave " + get(into, i) + " at " + i);
      }
    }
  }

  private static long narrow(Datatype type, long value) {
    return switch (type.toString()) {
      case "BYTE" -> (byte) value;
      case "CHAR" -> (char) value;
      case "SHORT" -> (short) value;
      case "INT" -> (int) value;
      default -> value;
    };
  }

  private static void set(MpiBuffer buffer, int index, long value) {
    MemorySegment memory = buffer.segment();
    switch (buffer.datatype().toString()) {
      case "BOOLEAN", "BYTE" -> memory.setAtIndex(JAVA_BYTE, index, (byte) value);
      case "CHAR", "SHORT" -> memory.setAtIndex(JAVA_SHORT, index, (short) value);
      case "INT" -> memory.setAtIndex(JAVA_INT, index, (int) value);
      case "LONG" -> memory.setAtIndex(JAVA_LONG, index, value);
      case "FLOAT" -> memory.setAtIndex(JAVA_FLOAT, index, (float) value);
      default -> memory.setAtIndex(JAVA_DOUBLE, index, (double) value);
    }
  }

  private static long get(MpiBuffer buffer, int index) {
    MemorySegment memory = buffer.segment();
    return switch (buffer.datatype().toString()) {
      case "BOOLEAN", "BYTE" -> memory.getAtIndex(JAVA_BYTE, index);
      case "CHAR" -> memory.getAtIndex(JAVA_CHAR, index);
      case "SHORT" -> memory.getAtIndex(JAVA_SHORT, index);
      case "INT" -> memory.getAtIndex(JAVA_INT, index);
      case "LONG" -> memory.getAtIndex(JAVA_LONG, index);
      case "FLOAT" -> (long) memory.getAtIndex(JAVA_FLOAT, index);
      default -> (long) memory.getAtIndex(JAVA_DOUBLE, index);
    };
  }
}
