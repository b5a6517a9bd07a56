package dev.weft.mpi.programs;

import static dev.weft.mpi.programs.Expect.refused;
import static dev.weft.mpi.programs.Storage.ALLOCATED;
import static dev.weft.mpi.programs.Storage.ARRAY;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Op;
import dev.weft.mpi.Request;
import java.lang.foreign.Arena;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Mistakes, which every engine must answer in the same words, and survive. */
final class MisuseCases extends Conformance.Chapter {
  private static final int LONG_MESSAGE = 300_000;

  private final MpiBuffer one = ARRAY.blank(1);

  MisuseCases(Communicator comm) {
    super(comm);
  }

  public void aBadRankOrTagIsNamed() {
    refused("send: destination=" + size + " is not a rank", () -> comm.send(one, size, 0));
    refused("isend: destination=ANY_SOURCE", () -> comm.isend(one, Mpi.ANY_SOURCE, 0));
    refused("recv: source=-1 is not a rank", () -> comm.recv(one, -1, 0));
    refused("bcast: root=-1 is not a rank", () -> comm.bcast(one, -1));
    refused("gather: root=-1 is not a rank", () -> comm.gather(one, one, -1));
    refused("send: tag=ANY_TAG is not a tag", () -> comm.send(one, 0, Mpi.ANY_TAG));
    refused("probe: tag=-1 is not a tag", () -> comm.probe(0, -1));
    refused("sendrecv: recvTag=-5", () -> comm.sendrecv(one, 0, 0, one, 0, -5));
    refused("split: color=-1 is negative", () -> comm.split(-1, 0));
    comm.barrier();
    Expect.that(comm.iprobe(Mpi.ANY_SOURCE, Mpi.ANY_TAG).isEmpty(), "nothing was sent");
  }

  public void aBadCountOrTypeIsNamed() {
    MpiBuffer doubles = MpiBuffer.of(new double[1]);
    MpiBuffer all = ARRAY.blank(size);
    int[] ones = Storage.ints(size, _ -> 1);
    int[] twos = Storage.ints(size, _ -> 2);
    refused("allreduce: into has datatype=DOUBLE", () -> comm.allreduce(one, doubles, Op.SUM));
    refused("allreduce: op=BAND is not defined on", () -> comm.allreduce(1.0, Op.BAND));
    refused("allreduce: op=Op.ofLong is not", () -> comm.allreduce(1, Op.ofLong(Long::sum, true)));
    refused("scan: op=MINLOC works on pairs", () -> comm.scan(one, one, Op.MINLOC));
    refused("allgather: into has count=0", () -> comm.allgather(one, ARRAY.blank(0)));
    refused("reduce: into is null", () -> comm.reduce(one, null, Op.SUM, rank));
    refused("allgatherv: counts has 0 entries", () -> comm.allgatherv(one, all, new int[0]));
    refused("alltoallv: recvCounts need", () -> comm.alltoallv(all, ones, all, twos));
    twos[0] = -1;
    refused("alltoallv: sendCounts[0]=-1 is negative", () -> comm.alltoallv(all, twos, all, ones));
    refused("cartCreate: dimensions=", () -> comm.cartCreate(new int[] {size + 1}, new boolean[1]));
  }

  public void aMessageMustBeWholeElements() {
    MpiBuffer bytes = MpiBuffer.of(new byte[3]);
    refused(
        "sendrecv: the message from rank " + previous + " with tag 0 has 3 bytes",
        () -> comm.sendrecv(bytes, next, 0, one, previous, 0));
  }

  public void onlyTheThreadInsideRunMayCall() {
    Runnable call = () -> refused("barrier: called on thread", comm::barrier);
    CompletableFuture.runAsync(call, task -> Thread.ofPlatform().start(task)).join();
    Op calling =
        Op.ofInt(
            (a, b) -> {
              refused("barrier: called inside a reduction", comm::barrier);
              return a + b;
            },
            true);
    Expect.equal(comm.allreduce(1, calling), size);
  }

  public void whatIsClosedOrReadOnlyIsRefused() {
    Communicator closed = comm.dup();
    closed.close();
    closed.close();
    refused("barrier: the communicator is closed", closed::barrier);
    MpiBuffer released = ALLOCATED.blank(1);
    released.close();
    refused("send: data is closed", () -> comm.send(released, next, 0));
    MpiBuffer stale;
    try (Arena arena = Arena.ofConfined()) {
      stale = MpiBuffer.of(arena.allocate(4, 4), Datatype.INT);
    }
    refused("irecv: into is closed", () -> comm.irecv(stale, previous, 0));
    MpiBuffer readOnly = MpiBuffer.of(one.segment().asReadOnly(), Datatype.INT);
    refused("recv: into is read-only", () -> comm.recv(readOnly, previous, 0));
    Expect.equal(comm.sendrecv(readOnly, next, 0, one, previous, 0).count(), 1);
  }

  public void aCommunicatorMayCloseUnderACollectiveOperation() {
    MpiBuffer sums = ARRAY.of(10_000, _ -> 1);
    List<Request> requests;
    try (Communicator own = comm.dup()) {
      requests = List.of(own.iallreduce(sums, sums, Op.SUM), own.ibarrier());
    }
    Request.awaitAll(requests);
    Storage.expect(sums, _ -> size);
  }

  public void anArenaMayCloseUnderARequest() {
    Request receiving;
    Request sending;
    MpiBuffer arrived = ARRAY.blank(LONG_MESSAGE);
    try (Arena arena = Arena.ofConfined()) {
      MpiBuffer data =
          MpiBuffer.of(arena.allocate(4L * LONG_MESSAGE, 4).fill((byte) 1), Datatype.INT);
      MpiBuffer into = MpiBuffer.of(arena.allocate(4L * LONG_MESSAGE, 4), Datatype.INT);
      sending = comm.isend(data, next, 0);
      receiving = comm.irecv(into, previous, 1);
    }
    comm.recv(arrived, previous, 0);
    Storage.expect(arrived, _ -> 0x01010101);
    comm.send(arrived, next, 1);
    refused("irecv: into was closed before the operation completed", receiving::await);
    sending.await();
  }

  public void buffersMayMoveCloseOrBeDroppedUnderARequest() {
    MpiBuffer array = ARRAY.blank(LONG_MESSAGE);
    MpiBuffer closing = ALLOCATED.of(LONG_MESSAGE, i -> i);
    Request receiving = comm.irecv(array, previous, 0);
    Request sending = comm.isend(closing, next, 0);
    comm.isend(ALLOCATED.of(LONG_MESSAGE, i -> -i), next, 1).cancel();
    closing.close();
    System.gc();
    MpiBuffer second = ALLOCATED.blank(LONG_MESSAGE);
    comm.recv(second, previous, 1);
    Request.awaitAll(List.of(receiving, sending));
    Storage.expect(array, i -> i);
    Storage.expect(second, i -> -i);
    comm.barrier();
  }
}
