package dev.weft.mpi.programs;

import static dev.weft.mpi.programs.Expect.refused;
import static dev.weft.mpi.programs.Storage.ALLOCATED;
import static dev.weft.mpi.programs.Storage.ARRAY;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.Message;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Op;
import dev.weft.mpi.PersistentRequest;
import dev.weft.mpi.Request;
import dev.weft.mpi.Status;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Send modes, matched probes, persistent requests, and the ways to complete several. */
final class RequestCases extends Conformance.Chapter {
  private static final int LONG = 100_000;

  RequestCases(Communicator comm) {
    super(comm);
  }

  public void aBufferedSendNeedsNoReceiveAndSendsWhatTheBufferHeld() {
    MpiBuffer data = ALLOCATED.of(LONG, i -> i);
    comm.bsend(data, next, 0);
    Expect.that(comm.ibsend(data, next, 0).test(), "it is complete");
    data.segment().fill((byte) 0);
    comm.barrier();
    for (int message = 0; message < 2; message++) {
      MpiBuffer into = ARRAY.blank(LONG);
      comm.recv(into, previous, 0);
      Storage.expect(into, i -> i);
    }
  }

  public void readyAndFreedSendsArrive() {
    MpiBuffer into = ARRAY.blank(3);
    List<Request> receives =
        IntStream.range(0, 3).mapToObj(i -> comm.irecv(into.slice(i, 1), previous, 0)).toList();
    comm.barrier();
    comm.rsend(ARRAY.of(1, _ -> 0), next, 0);
    comm.irsend(ARRAY.of(1, _ -> 1), next, 0).await();
    comm.issend(ARRAY.of(1, _ -> 2), next, 0).free();
    Request.awaitAll(receives);
    Storage.expect(into, i -> i);
  }

  public void aMatchedMessageIsHiddenFromOtherReceives() {
    Expect.equal(comm.improbe(Mpi.ANY_SOURCE, 0), Optional.empty());
    comm.barrier();
    for (int count : new int[] {2, LONG}) {
      List<Request> sends =
          List.of(
              comm.isend(ARRAY.of(count, i -> i), next, 5),
              comm.isend(ARRAY.of(1, _ -> 7), next, 5));
      Message first = comm.mprobe(previous, Mpi.ANY_TAG);
      Expect.equal(
          List.of(first.status().tag(), (int) first.status().count(Datatype.INT)),
          List.of(5, count));
      Optional<Message> second;
      do {
        second = comm.improbe(previous, 5);
      } while (second.isEmpty());
      MpiBuffer one = ARRAY.blank(1);
      Expect.equal(second.get().imrecv(one).await().source(), previous);
      Storage.expect(one, _ -> 7);
      refused("mrecv: the message has " + 4 * count + " bytes", () -> first.mrecv(one));
      MpiBuffer into = ARRAY.blank(count + 1);
      Expect.equal(first.mrecv(into).count(), count);
      Storage.expect(into, i -> i < count ? i : -1);
      refused("mrecv: the message has been received already", () -> first.mrecv(into));
      Request.awaitAll(sends);
    }
    Expect.equal(comm.mprobe(Mpi.PROC_NULL, 0).mrecv(ARRAY.blank(1)).source(), Mpi.PROC_NULL);
  }

  public void persistentRequestsSendWhatTheirBuffersHoldAtEachStart() {
    int[] data = new int[1];
    int[] into = new int[1];
    int[] sum = new int[1];
    MpiBuffer out = MpiBuffer.of(data);
    PersistentRequest receive = comm.recvInit(MpiBuffer.of(into), previous, 0);
    PersistentRequest total =
        PersistentRequest.of(() -> comm.iallreduce(out, MpiBuffer.of(sum), Op.SUM));
    Expect.that(receive.test(), "an idle request is complete");
    for (PersistentRequest send :
        List.of(
            comm.sendInit(out, next, 0),
            comm.ssendInit(out, next, 0),
            comm.bsendInit(out, next, 0),
            comm.rsendInit(out, next, 0))) {
      for (int round = 0; round < 2; round++) {
        data[0]++;
        List<PersistentRequest> all = List.of(receive, send, total);
        PersistentRequest.startAll(all);
        refused("start: the request is still active", receive::start);
        Expect.equal(Request.awaitAll(all).getFirst().source(), previous);
        Expect.equal(List.of(into[0], sum[0]), List.of(data[0], size * data[0]));
      }
    }
    refused("sendInit: tag=-1", () -> comm.sendInit(out, next, -1));
  }

  public void eachWayToCompleteSeveralRequestsMeetsEachOnce() {
    List<Request> receives =
        IntStream.range(0, 4).mapToObj(tag -> comm.irecv(ARRAY.blank(1), previous, tag)).toList();
    Expect.equal(
        List.of(
            Request.testAny(receives),
            Request.testSome(receives).length,
            Request.testAll(receives)),
        List.of(-1, 0, false));
    comm.barrier();
    comm.ssend(ARRAY.blank(1), next, 2);
    comm.barrier();
    Expect.that(!Request.testAll(receives), "three are missing");
    Expect.equal(Request.awaitAny(List.of(receives.get(0), receives.get(0), comm.ibarrier())), 2);
    Expect.equal(Request.awaitSome(receives), new int[] {2});
    comm.barrier();
    comm.send(ARRAY.blank(1), next, 1);
    int found;
    do {
      found = Request.testAny(receives);
    } while (found < 0);
    Expect.equal(found, 1);
    comm.barrier();
    comm.send(ARRAY.blank(1), next, 0);
    comm.send(ARRAY.blank(1), next, 3);
    while (!Request.testAll(receives)) {
      Thread.onSpinWait();
    }
    Expect.equal(
        Request.awaitAll(receives).stream().map(Status::tag).toList(), List.of(0, 1, 2, 3));
    Expect.equal(Request.awaitSome(receives), new int[0]);
  }
}
