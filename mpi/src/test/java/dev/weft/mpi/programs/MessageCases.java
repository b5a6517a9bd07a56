package dev.weft.mpi.programs;

import static dev.weft.mpi.Mpi.ANY_SOURCE;
import static dev.weft.mpi.Mpi.ANY_TAG;
import static dev.weft.mpi.Mpi.PROC_NULL;
import static dev.weft.mpi.programs.Storage.ALLOCATED;
import static dev.weft.mpi.programs.Storage.ARRAY;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Request;
import dev.weft.mpi.Status;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Between two ranks. */
final class MessageCases extends Conformance.Chapter {
  /** In ints: on both sides of each limit of the built-in engine's protocols. */
  private static final int[] COUNTS = {0, 1, 10, 11, 26, 27, 4096, 4097, 8193, 200_001};

  private static final int LONG_MESSAGE = 100_000;

  MessageCases(Communicator comm) {
    super(comm);
  }

  public void aReceiveFromAnySourceTakesAMessageThatHasAlreadyCome() {
    for (boolean blocking : new boolean[] {true, false}) {
      MpiBuffer into = ARRAY.blank(1);
      Request sending = comm.isend(ARRAY.of(1, _ -> rank), next, 0);
      comm.probe(previous, 0);
      Status status =
          blocking ? comm.recv(into, ANY_SOURCE, 0) : comm.irecv(into, ANY_SOURCE, 0).await();
      Expect.equal(status.source(), previous);
      Storage.expect(into, _ -> previous);
      sending.await();
    }
  }

  public void everyLengthArrivesBetweenEveryKindOfMemory() {
    for (int count : COUNTS) {
      for (Storage from : Storage.values()) {
        Storage to = Storage.pick(count + from.name().length());
        MpiBuffer into = to.blank(count + 2);
        Request sending = comm.isend(from.of(count, i -> i * size + rank), next, count % 999);
        Status status = comm.recv(into, previous, count % 999);
        sending.await();
        Expect.equal(List.of(status.source(), status.tag()), List.of(previous, count % 999));
        Expect.equal(status.count(), count);
        Storage.expect(into, i -> i < count ? i * size + previous : -1);
      }
    }
  }

  public void blockingSendsPassAlongAChain() {
    for (int count : COUNTS) {
      for (Storage storage : Storage.values()) {
        MpiBuffer data = rank == 0 ? storage.of(count, i -> i) : storage.blank(count);
        comm.recv(data, rank == 0 ? PROC_NULL : previous, 0);
        comm.send(data, next == 0 ? PROC_NULL : next, 0);
        Storage.expect(data, i -> i);
      }
    }
  }

  public void everyPrimitiveTypeArrives() {
    boolean[] booleans = new boolean[4];
    shift(
        MpiBuffer.of(new boolean[] {false, true, false, true}).slice(1, 3),
        MpiBuffer.of(booleans).slice(1, 3));
    Expect.equal(booleans, new boolean[] {false, true, false, true});
    byte[] bytes = new byte[2];
    shift(MpiBuffer.of(new byte[] {-128, 127}), MpiBuffer.of(bytes));
    Expect.equal(bytes, new byte[] {-128, 127});
    char[] chars = new char[2];
    shift(MpiBuffer.of(new char[] {'a', 0xffff}), MpiBuffer.of(chars));
    Expect.equal(chars, new char[] {'a', 0xffff});
    short[] shorts = new short[2];
    shift(MpiBuffer.of(new short[] {-2, 300}), MpiBuffer.of(shorts));
    Expect.equal(shorts, new short[] {-2, 300});
    long[] longs = new long[2];
    shift(MpiBuffer.of(new long[] {Long.MIN_VALUE, 5}), MpiBuffer.of(longs));
    Expect.equal(longs, new long[] {Long.MIN_VALUE, 5});
    float[] floats = new float[2];
    shift(MpiBuffer.of(new float[] {Float.NaN, -0f}), MpiBuffer.of(floats));
    Expect.equal(floats, new float[] {Float.NaN, -0f});
    double[] doubles = new double[2];
    shift(MpiBuffer.of(new double[] {Math.PI, 1e-320}), MpiBuffer.of(doubles));
    Expect.equal(doubles, new double[] {Math.PI, 1e-320});
  }

  public void sendrecvWorksInPlace() {
    for (Storage storage : Storage.values()) {
      MpiBuffer both = storage.of(LONG_MESSAGE, i -> i + rank);
      shift(both, both);
      Storage.expect(both, i -> i + previous);
    }
  }

  public void aShortMessageDoesNotOvertakeALongOne() {
    List<Request> sends = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      int number = i;
      sends.add(comm.isend(ALLOCATED.of(i % 20 == 0 ? 9000 : 1 + i, _ -> number), next, i % 3));
    }
    int[] into = new int[9000];
    for (int i = 0; i < 200; i++) {
      comm.recv(MpiBuffer.of(into), i % 2 == 0 ? previous : ANY_SOURCE, ANY_TAG);
      Expect.equal(into[0], i);
    }
    Request.awaitAll(sends);
  }

  public void aMessageTakesTheOldestReceiveThatMatches() {
    MpiBuffer into = ARRAY.blank(4);
    List<Request> receives =
        List.of(
            comm.irecv(into.slice(0, 1), previous, 7),
            comm.irecv(into.slice(1, 1), ANY_SOURCE, 5),
            comm.irecv(into.slice(2, 1), previous, ANY_TAG),
            comm.irecv(into.slice(3, 1), ANY_SOURCE, ANY_TAG));
    comm.barrier();
    int[] tags = {5, 5, 5, 7};
    for (int i = 0; i < tags.length; i++) {
      comm.send(MpiBuffer.of(new int[] {i}), next, tags[i]);
    }
    Expect.equal(
        Request.awaitAll(receives).stream().map(Status::tag).toList(), List.of(7, 5, 5, 5));
    Expect.equal(Storage.read(into), new int[] {3, 0, 1, 2});
  }

  public void tagsPickMessagesOutOfOrder() {
    List<Request> sends = new ArrayList<>();
    for (int tag = 0; tag < 80; tag++) {
      int value = tag;
      sends.add(comm.isend(ARRAY.of(tag % 2 == 0 ? 50 : 5000, _ -> value), next, tag));
    }
    int[] into = new int[5000];
    for (int tag = 79; tag >= 0; tag--) {
      comm.recv(MpiBuffer.of(into), previous, tag);
      Expect.equal(into[49], tag);
    }
    Request.awaitAll(sends);
  }

  public void wildcardsHearFromEveryRankOnce() {
    Request sending = comm.isend(MpiBuffer.of(new int[] {rank}), 0, 100 + rank);
    BitSet heard = new BitSet();
    for (int i = 0; rank == 0 && i < size; i++) {
      int[] into = new int[1];
      Status status = comm.recv(MpiBuffer.of(into), ANY_SOURCE, ANY_TAG);
      Expect.equal(List.of(status.source(), status.tag()), List.of(into[0], 100 + into[0]));
      heard.set(into[0]);
    }
    sending.await();
    Expect.equal(heard.cardinality(), rank == 0 ? size : 0);
  }

  public void aSynchronousSendWaitsForItsReceive() {
    Request sending = comm.issend(ARRAY.of(1, _ -> rank), next, 0);
    comm.probe(previous, 0);
    Expect.that(!sending.test(), "the send is pending");
    comm.barrier();
    MpiBuffer into = ARRAY.blank(2);
    comm.recv(into.slice(0, 1), previous, 0);
    sending.await();
    Request receiving = comm.irecv(into.slice(1, 1), previous, 0);
    comm.ssend(ARRAY.of(1, _ -> rank), next, 0);
    receiving.await();
    Storage.expect(into, _ -> previous);
  }

  public void aPendingReceiveProgressesInsideOtherCalls() {
    MpiBuffer into = ARRAY.blank(LONG_MESSAGE);
    Request receiving = comm.irecv(into, previous, 0);
    comm.send(ARRAY.of(LONG_MESSAGE, i -> i), next, 0);
    comm.barrier();
    while (!receiving.test()) {
      Thread.onSpinWait();
    }
    Expect.equal(receiving.await().count(), LONG_MESSAGE);
    Storage.expect(into, i -> i);
  }

  public void probesDescribeAMessageAndLeaveIt() {
    Expect.equal(comm.iprobe(ANY_SOURCE, ANY_TAG), Optional.empty());
    comm.barrier();
    for (int count : new int[] {3, LONG_MESSAGE}) {
      Request sending = comm.isend(ARRAY.of(count, i -> i), next, 9);
      while (comm.iprobe(previous, 9).isEmpty()) {
        Thread.onSpinWait();
      }
      Status status = comm.probe(ANY_SOURCE, ANY_TAG);
      Expect.equal(List.of(status.source(), status.tag()), List.of(previous, 9));
      Expect.equal(status.count(Datatype.INT), count);
      Expect.equal(status.count(), 4L * count);
      Expect.equal(comm.recv(ARRAY.blank(count), previous, 9).count(), count);
      sending.await();
    }
  }

  public void procNullCompletesAtOnce() {
    MpiBuffer into = ARRAY.blank(1);
    comm.ssend(into, PROC_NULL, 0);
    Expect.that(comm.isend(into, PROC_NULL, 0).test(), "the send is complete");
    for (Status status :
        List.of(
            comm.recv(into, PROC_NULL, 0),
            comm.irecv(into, PROC_NULL, 0).await(),
            comm.sendrecv(into, PROC_NULL, 0, into, PROC_NULL, 0),
            comm.probe(PROC_NULL, 0),
            comm.iprobe(PROC_NULL, 0).orElseThrow())) {
      Expect.equal(List.of(status.source(), status.tag()), List.of(PROC_NULL, ANY_TAG));
      Expect.equal(status.count(), 0);
    }
    Storage.expect(into, _ -> -1);
  }

  public void cancelWithdrawsOnlyAnUnmatchedReceive() {
    MpiBuffer into = ARRAY.blank(1);
    Request unmatched = comm.irecv(into, ANY_SOURCE, 0);
    unmatched.cancel();
    Expect.that(unmatched.await().cancelled(), "it is cancelled");
    Storage.expect(into, _ -> -1);
    comm.barrier();
    Request matched = comm.irecv(into, previous, 0);
    comm.ssend(ARRAY.of(1, _ -> 42), next, 0);
    comm.barrier();
    matched.cancel();
    Expect.that(!matched.await().cancelled(), "it is not cancelled");
    Storage.expect(into, _ -> 42);
  }

  public void awaitAnyMeetsEachRequestOnce() {
    List<Request> receives =
        List.of(comm.irecv(ARRAY.blank(1), previous, 0), comm.irecv(ARRAY.blank(1), previous, 1));
    comm.send(ARRAY.blank(1), next, 1);
    Expect.equal(Request.awaitAny(receives), 1);
    Expect.equal(receives.get(1).await().tag(), 1);
    comm.barrier();
    comm.send(ARRAY.blank(1), next, 0);
    Expect.equal(Request.awaitAny(receives), 0);
    Expect.equal(Request.awaitAny(receives), -1);
  }

  private void shift(MpiBuffer data, MpiBuffer into) {
    Expect.equal(comm.sendrecv(data, next, 1, into, previous, 1).count(), data.count());
  }
}
