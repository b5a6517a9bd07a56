package dev.weft.mpi.programs;

import static dev.weft.mpi.programs.Expect.refused;
import static dev.weft.mpi.programs.Storage.ARRAY;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.MpiException;
import dev.weft.mpi.Op;
import dev.weft.mpi.Window;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/** One-sided communication. */
final class WindowCases extends Conformance.Chapter {
  private static final int ROUNDS = 40;

  WindowCases(Communicator comm) {
    super(comm);
  }

  public void fencesPutAndGetOnEveryKindOfMemory() {
    for (Storage storage : Storage.values()) {
      int n = storage == ARRAY ? 30_000 : 5;
      MpiBuffer own = storage.of(2 * n, i -> i < n ? i + rank : -1);
      try (Window window = Window.create(comm, own)) {
        MpiBuffer fetched = storage.blank(n);
        window.fence();
        window.put(storage.of(n, i -> -i - rank), next, n);
        window.get(fetched, previous, 0);
        window.put(fetched, Mpi.PROC_NULL, 0);
        window.fence();
        Storage.expect(fetched, i -> i + previous);
        Storage.expect(own, i -> i < n ? i + rank : n - i - previous);
        own.segment().set(JAVA_INT_UNALIGNED, 0, 99);
        window.fence();
        window.get(fetched.slice(0, 1), next, 0);
        window.fence();
        Expect.equal(Storage.read(fetched)[0], 99);
      }
    }
  }

  public void bothSidesMayHaveAPattern() {
    try (Window window = Window.allocate(comm, Datatype.INT, 9)) {
      Datatype column = Datatype.vector(3, 1, 3, Datatype.INT);
      window.fence();
      window.put(ARRAY.of(9, i -> i + 1).as(column, 0, 1), next, 2, 1, column);
      window.accumulate(ARRAY.of(3, _ -> 1), 0, 0, 1, column, Op.SUM);
      window.fence();
      Storage.expect(window.buffer(), i -> i % 3 == 2 ? i - 1 : i % 3 == 0 && rank == 0 ? size : 0);
    }
  }

  public void narrowSumsWrapAroundAsInJava() {
    try (Window window = Window.allocate(comm, Datatype.BYTE, 200)) {
      byte[] hundreds = new byte[200];
      Arrays.fill(hundreds, (byte) 100);
      window.fence();
      window.accumulate(MpiBuffer.of(hundreds), next, 0, Op.SUM);
      window.accumulate(MpiBuffer.of(hundreds), next, 0, Op.SUM);
      window.fence();
      Arrays.fill(hundreds, (byte) 200);
      Expect.equal(window.buffer().segment().toArray(JAVA_BYTE), hundreds);
    }
  }

  public void anAtomicCounterHandsOutEachNumberOnce() {
    try (Window window = Window.allocate(comm, Datatype.LONG, rank == 0 ? 2 : 0)) {
      long[] drawn = new long[ROUNDS];
      window.lockAll();
      Arrays.setAll(drawn, _ -> window.fetchAndOp(1, 0, 0, Op.SUM));
      boolean won = window.compareAndSwap(rank + 1L, 0, 0, 1) == 0;
      window.unlockAll();
      long[] all = new long[size * ROUNDS];
      comm.allgather(MpiBuffer.of(drawn), MpiBuffer.of(all));
      Expect.equal(
          Arrays.stream(all).sorted().toArray(), LongStream.range(0, all.length).toArray());
      Expect.equal(comm.allreduce(won ? 1 : 0, Op.SUM), 1);
    }
  }

  /** Open MPI 4 cannot do this with a long, and would crash. */
  public void oneRankWinsACompareAndSwapInTheProgramsOwnMemory() {
    try (Window window = Window.create(comm, MpiBuffer.allocate(Datatype.BYTE, 24).slice(8, 16))) {
      int[] before = {-1};
      window.lockAll();
      window.compareAndSwap(
          MpiBuffer.of(new int[] {rank + 1}), MpiBuffer.of(new int[1]), MpiBuffer.of(before), 0, 0);
      window.flush(0);
      Expect.equal(comm.allreduce(before[0] == 0 ? 1 : 0, Op.SUM), 1);
      try {
        Expect.equal(window.compareAndSwap(5, 0, rank, 8), 0);
        Expect.equal(window.fetchAndOp(0, rank, 8, Op.NO_OP), 5);
      } catch (MpiException e) {
        Expect.that(Mpi.libraryVersion().contains("Open MPI v4"), "only Open MPI 4 refuses: " + e);
        Expect.that(
            e.getMessage().startsWith("compareAndSwap: Open MPI 4 crashes"), e.getMessage());
      }
      window.unlockAll();
    }
  }

  public void anExclusiveLockProtectsAReadAndAWrite() {
    int[] counter = new int[1];
    try (Window window = Window.create(comm, MpiBuffer.of(counter))) {
      int[] value = new int[1];
      for (int i = 0; i < ROUNDS; i++) {
        window.lock(0);
        window.rget(MpiBuffer.of(value), 0, 0).await();
        value[0]++;
        window.put(MpiBuffer.of(value), 0, 0);
        window.unlock(0);
      }
      comm.barrier();
      window.lockShared(rank);
      Expect.equal(counter[0], rank == 0 ? size * ROUNDS : 0);
      window.rgetAccumulate(null, MpiBuffer.of(value), rank, 0, Op.NO_OP).await();
      Expect.equal(value, counter);
      window.unlock(rank);
    }
  }

  public void postAndStartPairOnlyTheRanksThatTheyName() {
    try (Window window = Window.allocate(comm, Datatype.INT, 1)) {
      for (int round = 1; round <= 4; round++) {
        int[] before = new int[1];
        window.post(comm.group().include(previous));
        window.start(comm.group().include(next));
        window.getAccumulate(
            MpiBuffer.of(new int[] {round}), MpiBuffer.of(before), next, 0, Op.REPLACE);
        window.complete();
        if (round % 2 == 0) {
          window.await();
        }
        while (round % 2 == 1 && !window.test()) {
          Thread.onSpinWait();
        }
        Expect.equal(
            List.of(before[0], Storage.read(window.buffer())[0]), List.of(round - 1, round));
      }
    }
  }

  public void ranksOfOneHostReadEachOthersMemory() {
    try (Communicator host = comm.splitByHost();
        Window window = Window.allocateShared(host, Datatype.INT, host.rank() + 1L)) {
      window.lockAll();
      window.buffer().segment().setAtIndex(JAVA_INT, host.rank(), host.rank() + 1);
      window.sync();
      host.barrier();
      window.sync();
      for (int r = 0; r < host.size(); r++) {
        int owner = r;
        Expect.equal(
            Storage.read(window.sharedQuery(r)),
            Storage.ints(r + 1, i -> i == owner ? owner + 1 : 0));
      }
      window.unlockAll();
    }
  }

  public void anAccessOutsideTheWindowOrAnEpochIsRefused() {
    Window window = Window.allocate(comm, Datatype.INT, 4);
    MpiBuffer two = ARRAY.blank(2);
    refused("put: no epoch is open", () -> window.put(two, next, 0));
    refused("unlock: this rank has not locked", () -> window.unlock(next));
    window.lockShared(next);
    refused(
        "put: displacement=3 and count=2 do not fit the window of rank " + next,
        () -> window.put(two, next, 3));
    refused("get: displacement=-1", () -> window.get(two, next, -1));
    refused("get: displacement=" + Long.MAX_VALUE, () -> window.get(two, next, Long.MAX_VALUE));
    refused(
        "getAccumulate: the data has datatype=LONG", () -> window.fetchAndOp(1, next, 0, Op.SUM));
    refused(
        "accumulate: op=MINLOC is not defined", () -> window.accumulate(two, next, 0, Op.MINLOC));
    refused(
        "put: count=2 of type=INT does not match the data",
        () -> window.put(MpiBuffer.of(new float[2]), next, 0, 2, Datatype.INT));
    refused("close: this rank holds a lock", window::close);
    window.unlock(next);
    window.close();
    refused("fence: the window is closed", window::fence);
    refused("send: data is closed", () -> comm.send(window.buffer(), next, 0));
    refused("allreduce: op=REPLACE is only for windows", () -> comm.allreduce(1, Op.REPLACE));
  }
}
