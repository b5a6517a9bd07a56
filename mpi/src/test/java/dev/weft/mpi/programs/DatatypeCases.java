package dev.weft.mpi.programs;

import static dev.weft.mpi.programs.Expect.refused;
import static dev.weft.mpi.programs.Storage.ARRAY;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Op;
import dev.weft.mpi.Request;
import dev.weft.mpi.Status;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.StructLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Derived datatypes, and the kinds of memory that are not plain arrays or segments. */
final class DatatypeCases extends Conformance.Chapter {
  private static final StructLayout PARTICLE =
      MemoryLayout.structLayout(
          JAVA_INT.withName("id"), MemoryLayout.paddingLayout(4), JAVA_DOUBLE.withName("mass"));

  DatatypeCases(Communicator comm) {
    super(comm);
  }

  public void randomPatternsSendTheirElementsAndSpareTheirGaps() {
    Random random = new Random(17);
    for (int round = 0; round < 60; round++) {
      Pattern pattern = Pattern.random(random, 1 + round % 3);
      int items = round % 10 == 0 ? 300 : 1 + round % 4;
      int elements = items * pattern.places().length;
      Expect.equal(
          List.of(pattern.type().byteSize(), pattern.type().extent()),
          List.of(4L * pattern.places().length, 4L * pattern.extent()));
      MpiBuffer plain = ARRAY.blank(elements);
      comm.sendrecv(pattern.over(Storage.pick(round), items, 0), next, 0, plain, previous, 0);
      Storage.expect(plain, pattern::place);

      // A message that ends within an item fills just that much.
      int sent = random.nextInt(elements + 1);
      MpiBuffer whole = Storage.pick(round + 1).blank(pattern.span(items));
      Request receiving = comm.irecv(whole.as(pattern.type(), 0, items), previous, 0);
      comm.send(plain.slice(0, sent), next, 0);
      Status status = receiving.await();
      Expect.equal(
          List.of(status.count(), status.elements(pattern.type())),
          List.of((long) (sent / pattern.places().length), (long) sent));
      int[] expected = Storage.ints(pattern.span(items), _ -> -1);
      IntStream.range(0, sent).forEach(i -> expected[pattern.place(i)] = pattern.place(i));
      Expect.equal(Storage.read(whole), expected);
    }
  }

  public void aResizedColumnDealsAMatrixOutByColumns() {
    Datatype column = Datatype.resized(Datatype.vector(3, 1, size, Datatype.INT), 0, 4);
    MpiBuffer matrix = ARRAY.of(3 * size, i -> i);
    MpiBuffer mine = ARRAY.blank(3);
    comm.scatter(matrix.as(column, 0, size), mine, 0);
    Storage.expect(mine, row -> row * size + rank);
    MpiBuffer mirrored = ARRAY.blank(3 * size);
    comm.allgatherv(
        mine,
        mirrored.as(column),
        Storage.ints(size, _ -> 1),
        Storage.ints(size, r -> size - 1 - r));
    Storage.expect(mirrored, i -> i / size * size + size - 1 - i % size);
  }

  public void aNegativeStrideReadsBackward() {
    MpiBuffer into = ARRAY.blank(4);
    comm.sendrecv(
        ARRAY.of(4, i -> i).as(Datatype.vector(4, 1, -1, Datatype.INT), 3, 1),
        next,
        0,
        into,
        previous,
        0);
    Storage.expect(into, i -> 3 - i);
  }

  public void aLayoutTravelsWithoutItsPaddingAndIsReducedByItems() {
    Datatype particle = Datatype.of(PARTICLE);
    Expect.equal(List.of(particle.byteSize(), particle.extent()), List.of(12L, 16L));
    int count = 3000;
    MpiBuffer data = MpiBuffer.allocate(particle, count);
    for (long i = 0; i < count; i++) {
      data.segment().set(JAVA_INT, 16 * i, rank);
      data.segment().set(JAVA_DOUBLE, 16 * i + 8, i + 0.5);
    }
    Op lastIdAndTotalMass =
        Op.of(
            (left, right) -> {
              for (long at = 8; at < 16 * left.count(); at += 16) {
                right
                    .segment()
                    .set(
                        JAVA_DOUBLE,
                        at,
                        left.segment().get(JAVA_DOUBLE, at) + right.segment().get(JAVA_DOUBLE, at));
              }
            },
            false);
    MpiBuffer into = MpiBuffer.allocate(particle, count);
    comm.allreduce(data, into, lastIdAndTotalMass);
    comm.iallreduce(data, data, lastIdAndTotalMass).await();
    Expect.equal(data.segment().mismatch(into.segment()), -1);
    for (long i = 0; i < count; i++) {
      Expect.equal(into.segment().get(JAVA_INT, 16 * i), size - 1);
      Expect.equal(into.segment().get(JAVA_DOUBLE, 16 * i + 8), size * (i + 0.5));
    }
    refused("allreduce: op=BOR is not defined", () -> comm.allreduce(data, into, Op.BOR));
  }

  public void anOperatorOverTuplesNeverSeesPartOfOne() {
    Op sumMinLast =
        Op.ofLongs(
            3,
            (a, b) -> {
              b[0] += a[0];
              b[1] = Math.min(a[1], b[1]);
            },
            false);
    for (int tuples : new int[] {1, 5001}) {
      long[] data = new long[3 * tuples * size];
      Arrays.setAll(data, i -> i + rank);
      long[] all = new long[data.length];
      long[] share = new long[3 * tuples];
      comm.allreduce(MpiBuffer.of(data), MpiBuffer.of(all), sumMinLast);
      comm.ireduceScatterBlock(MpiBuffer.of(data), MpiBuffer.of(share), sumMinLast).await();
      for (int i = 0; i < all.length; i++) {
        Expect.equal(
            all[i],
            i % 3 == 0 ? (long) i * size + size * (size - 1L) / 2 : i % 3 == 1 ? i : i + size - 1L);
      }
      Expect.equal(share, Arrays.copyOfRange(all, rank * share.length, (rank + 1) * share.length));
    }
    MpiBuffer four = MpiBuffer.of(new long[4]);
    refused("scan: op=Op.ofLongs works on tuples of 3", () -> comm.scan(four, four, sumMinLast));
    long[] right = {1, 2, 3};
    sumMinLast.reduceLocal(MpiBuffer.of(new long[] {10, 0, 30}), MpiBuffer.of(right));
    Expect.equal(right, new long[] {11, 0, 3});
  }

  public void packedDataIsReceivedAsBytesOrWithItsType() {
    MpiBuffer packed = MpiBuffer.of(new byte[20]);
    long position = ARRAY.of(6, i -> i).as(Datatype.vector(3, 1, 2, Datatype.INT)).pack(packed, 0);
    Expect.equal(MpiBuffer.of(new double[] {2.5}).pack(packed, position), 20);
    MpiBuffer arrived = MpiBuffer.of(new byte[20]);
    comm.sendrecv(packed, next, 0, arrived, previous, 0);
    int[] ints = new int[3];
    double[] real = new double[1];
    MpiBuffer.of(real).unpack(arrived, MpiBuffer.of(ints).unpack(arrived, 0));
    Expect.equal(new Object[] {ints, real}, new Object[] {new int[] {0, 2, 4}, new double[] {2.5}});
    refused("pack: needs 8 bytes from position=13", () -> MpiBuffer.of(real).pack(packed, 13));
  }

  public void rowsAreOneBufferWhoseColumnsHaveADatatype() {
    double[][] rows = {{1, 2, 3}, {}, {4, 5, 6}};
    comm.allreduce(MpiBuffer.of(rows), MpiBuffer.of(rows), Op.MAX);
    Datatype column = Datatype.vector(2, 1, 3, Datatype.DOUBLE);
    comm.sendrecv(
        MpiBuffer.of(rows).as(column, 2, 1),
        next,
        0,
        MpiBuffer.of(rows).as(column, 0, 1),
        previous,
        0);
    Expect.equal(rows, new double[][] {{3, 2, 3}, {}, {6, 5, 6}});
  }

  public void nioBuffersAreSummedInTheirOwnByteOrder() {
    for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
      for (ByteBuffer bytes :
          List.of(
              ByteBuffer.allocate(24),
              ByteBuffer.allocateDirect(24),
              MpiBuffer.allocate(Datatype.DOUBLE, 3).asByteBuffer())) {
        bytes.order(order).putDouble(0, 9).putDouble(8, 1.5).putDouble(16, 1.5).position(8);
        MpiBuffer view = MpiBuffer.of(bytes, Datatype.DOUBLE);
        comm.allreduce(view, view, Op.SUM);
        MpiBuffer last = MpiBuffer.of(bytes.asDoubleBuffer().position(1));
        comm.iallreduce(last, last, Op.SUM).await();
        Expect.equal(
            new double[] {bytes.getDouble(0), bytes.getDouble(8), bytes.getDouble(16)},
            new double[] {9, 1.5 * size, 1.5 * size * size});
      }
    }
    MpiBuffer own = MpiBuffer.allocate(Datatype.DOUBLE, 1);
    own.asByteBuffer().asDoubleBuffer().put(1.5);
    Expect.equal(own.segment().get(JAVA_DOUBLE, 0), 1.5);
    Expect.equal(MpiBuffer.of(own.asByteBuffer()).kind(), MpiBuffer.Kind.ALLOCATED);
  }

  public void extentsAreThoseOfTheStandard() {
    Datatype oneLong = Datatype.of(MemoryLayout.structLayout(JAVA_LONG));
    Datatype padded = Datatype.struct(new int[] {1, 1}, new long[] {0, 8}, oneLong, Datatype.BYTE);
    Datatype marked =
        Datatype.struct(
            new int[] {1, 1}, new long[] {0, 16}, Datatype.resized(oneLong, -4, 12), Datatype.INT);
    Expect.equal(
        List.of(
            padded.extent(),
            marked.lowerBound(),
            marked.extent(),
            marked.trueExtent(),
            Datatype.vector(3, 0, 5, Datatype.INT).extent()),
        List.of(16L, -4L, 12L, 20L, 0L));
  }

  public void aPatternMustFitItsBuffer() {
    Datatype column = Datatype.vector(3, 1, 4, Datatype.INT);
    refused(
        "as: offset=4 and count=1 of type=vector(3 INT) do not fit",
        () -> ARRAY.blank(12).as(column, 4, 1));
    refused(
        "as: offset=0 and count=" + Long.MAX_VALUE,
        () -> ARRAY.blank(12).as(column, 0, Long.MAX_VALUE));
    refused(
        "as: type=vector(3 INT) has other elements", () -> MpiBuffer.of(new float[12]).as(column));
    refused("vector: count=-1 is negative", () -> Datatype.vector(-1, 1, 1, column));
    refused("contiguous: the datatype is too large", () -> Datatype.contiguous(1L << 30, column));
    refused(
        "subarray: starts[0]=3",
        () -> Datatype.subarray(new int[] {4}, new int[] {2}, new int[] {3}, column));
  }
}
