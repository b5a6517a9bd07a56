package dev.weft.mpi.programs;

import static dev.weft.mpi.programs.Expect.refused;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Op;
import dev.weft.mpi.Request;
import java.io.Serializable;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Strings, records and other objects. */
final class ObjectCases extends Conformance.Chapter {
  private sealed interface Shape {}

  private record Circle(double radius) implements Shape {}

  private enum Unit implements Shape {
    SQUARE
  }

  private record Drawing(
      String title, List<Shape> shapes, Map<String, Duration> times, BigInteger serial) {}

  private record Parcel(Object contents) {}

  /** Counts how often it is deserialized. */
  private static final class Intruder implements Serializable {
    private static final long serialVersionUID = 1L;
    static int made;

    private Object readResolve() {
      made++;
      return this;
    }
  }

  ObjectCases(Communicator comm) {
    super(comm);
  }

  public void aRecordArrivesWithAllThatItsTypeNames() {
    IntFunction<Drawing> drawing =
        r ->
            new Drawing(
                "Größe " + r,
                List.of(new Circle(r), Unit.SQUARE),
                new TreeMap<>(Map.of("a", Duration.ofSeconds(r))),
                BigInteger.TEN.pow(30 + r));
    Request sending = comm.isendObject(drawing.apply(rank), next, 4);
    Expect.equal(comm.recvObject(Drawing.class, Mpi.ANY_SOURCE, 4), drawing.apply(previous));
    sending.await();
    sending = comm.isendObject(new double[][] {{rank}, new double[50_000]}, next, 4);
    Expect.equal(
        comm.recvObject(double[][].class, previous, 4),
        new double[][] {{previous}, new double[50_000]});
    sending.await();
  }

  public void aClassThatTheReceiverHasNotNamedIsNeverMade() {
    Parcel parcel = new Parcel(new Intruder());
    int before = Intruder.made;
    List<Request> sends =
        List.of(
            comm.isendObject(parcel, next, 0),
            comm.isendObject(parcel, next, 0),
            comm.isend(MpiBuffer.of(new int[3]), next, 0),
            comm.isendObject("text", next, 0));
    String start =
        "recvObject: the message from rank " + previous + " is not a " + Parcel.class.getName();
    refused(
        start + ": it holds a " + Intruder.class.getName(),
        () -> comm.recvObject(Parcel.class, previous, 0));
    Expect.equal(Intruder.made, before);
    comm.recvObject(Parcel.class, previous, 0, Intruder.class);
    Expect.equal(Intruder.made, before + 1);
    refused(start, () -> comm.recvObject(Parcel.class, previous, 0));
    refused(
        start + ": it holds java.lang.String", () -> comm.recvObject(Parcel.class, previous, 0));
    Request.awaitAll(sends);
    refused(
        "sendObject: java.lang.Object is neither",
        () -> comm.sendObject(new Parcel(new Object()), next, 0));
  }

  public void collectivesCarryObjectsOfAnyLength() {
    int root = size - 1;
    List<String> words =
        IntStream.range(0, size).mapToObj(r -> "w".repeat(1 + 9000 * r) + r).toList();
    String own = words.get(rank);
    Expect.equal(comm.bcastObject(rank == root ? own : null, String.class, root), words.get(root));
    Expect.equal(comm.gatherObjects(own, String.class, root), rank == root ? words : List.of());
    Expect.equal(comm.allgatherObjects(own, String.class), words);
    Expect.equal(comm.scatterObjects(rank == root ? words : null, String.class, root), own);
    Expect.equal(comm.alltoallObjects(words, String.class), Collections.nCopies(size, own));
    Expect.equal(comm.allreduceObject(own, String.class, String::concat), String.join("", words));
    Expect.equal(
        comm.reduceObject(rank, Integer.class, Math::max, 0),
        rank == 0 ? Optional.of(root) : Optional.empty());
  }

  public void scalarsAreBroadcastAndReduced() {
    Expect.equal(comm.bcast(rank + 3, size - 1), size + 2);
    Expect.equal(comm.bcast((1L << 40) + rank, 0), 1L << 40);
    Expect.equal(comm.bcast(rank + 0.5, 0), 0.5);
    Expect.equal(comm.reduce(2, Op.SUM, 0), rank == 0 ? 2 * size : 0);
    Expect.equal(comm.reduce(rank + 1L, Op.MAX, 0), rank == 0 ? size : 0);
    Expect.equal(comm.reduce(0.25, Op.SUM, 0), rank == 0 ? size / 4.0 : 0);
  }
}
