package dev.weft.mpi.programs;

import static dev.weft.mpi.programs.Expect.refused;
import static dev.weft.mpi.programs.Storage.ALLOCATED;
import static dev.weft.mpi.programs.Storage.ARRAY;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.MpiException;
import dev.weft.mpi.Op;
import dev.weft.mpi.Request;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Ranks that disagree on a length or a type: an exception, no stray write and no stale data. */
final class DisagreementCases extends Conformance.Chapter {
  /** 256 KiB of ints: beyond every eager limit, and the algorithms for short data. */
  private static final int LONG = 1 << 16;

  /** What one rank takes for the count, and what the others do. */
  private record Counts(int odd, int usual) {}

  private static final List<Counts> COUNTS =
      List.of(
          new Counts(4, 2),
          new Counts(2, 4),
          new Counts(0, 2),
          new Counts(4, LONG),
          new Counts(LONG, 4),
          new Counts(LONG / 2, LONG));

  private static final List<String> BLOCKING =
      List.of(
          ("bcast gather gatherv scatter scatterv allgatherv alltoall alltoallv"
                  + " reduce allreduce scan exscan reduceScatter")
              .split(" "));

  /** What every rank sends. It is its own maximum, so any right result holds nothing else. */
  private static final int SENT = 0x07070707;

  private static final int BLANK = -1;
  private static final int STALE = 0x51515151;

  DisagreementCases(Communicator comm) {
    super(comm);
  }

  public void aLongerMessageIsAnErrorThatSparesWhatLiesBeyondTheBuffer() {
    int[][] lengths = {{10, 5}, {1, 0}, {LONG, 0}, {LONG, 4}, {LONG, LONG / 2}, {LONG, LONG - 1}};
    for (Storage storage : Storage.values()) {
      for (int[] length : lengths) {
        MpiBuffer data = filled(ALLOCATED, length[0], SENT);
        MpiBuffer whole = filled(storage, length[0] + 1, BLANK);
        MpiBuffer into = whole.slice(1, length[1]);
        String truncated = ": the message from rank " + previous + " with tag 3 was truncated";
        Request sending = comm.isend(data, next, 3);
        refused("recv" + truncated, () -> comm.recv(into, Mpi.ANY_SOURCE, 3));
        sending.await();
        for (String call : List.of("recv", "irecv")) {
          sending = comm.isend(data, next, 3);
          comm.probe(previous, 3);
          refused(call + truncated, () -> receive(call, into));
          sending.await();
        }
        Request receiving = comm.irecv(into, previous, 3);
        comm.barrier();
        comm.send(data, next, 3);
        refused("irecv" + truncated, receiving::await);
        refused("sendrecv" + truncated, () -> comm.sendrecv(data, next, 3, into, previous, 3));
        expectBlankAround(whole, into.count());
      }
    }
  }

  /** Intel MPI misses a truncation only if the message is just arriving, so try many times. */
  public void aLongerMessageIsAnErrorWheneverItArrives() {
    MpiBuffer data = filled(ALLOCATED, LONG, SENT);
    List<MpiBuffer> buffers = List.of(ALLOCATED.blank(4), ALLOCATED.blank(LONG / 2));
    for (int i = 0; i < 120 && size > 1; i++) {
      MpiBuffer into = buffers.get(i % 2);
      String call = i % 3 == 0 ? "recv" : "irecv";
      comm.barrier();
      if (rank == 0) {
        comm.isend(data, 1, 3).await();
      } else if (rank == 1) {
        long end = System.nanoTime() + 1000L * (i % 20);
        while (System.nanoTime() < end) {
          Thread.onSpinWait();
        }
        refused(call + ": the message", () -> receive(call, into));
      }
    }
  }

  public void oneByteTooManyIsAnError() {
    // More lengths than the native engine keeps datatypes for, all in use at once.
    List<Request> receives = new ArrayList<>();
    for (int length = 0; length < 600; length++) {
      receives.add(comm.irecv(MpiBuffer.of(new byte[length]), previous, 0));
    }
    for (int length = 0; length < 600; length++) {
      comm.send(MpiBuffer.of(new byte[length % 50 == 1 ? length + 1 : length]), next, 0);
    }
    for (int length = 0; length < 600; length++) {
      if (length % 50 == 1) {
        refused("irecv: the message", receives.get(length)::await);
      } else {
        Expect.equal(receives.get(length).await().count(), length);
      }
    }
    MpiBuffer three = MpiBuffer.of(new byte[3]);
    MpiBuffer two = MpiBuffer.of(new byte[2]);
    refused("sendrecv: the message", () -> comm.sendrecv(three, next, 0, two, previous, 0));
    Request sending = comm.isend(three, next, 0);
    refused("recv: the message", () -> comm.recv(two, previous, 0));
    sending.await();
  }

  public void aBlockingCollectiveWithCountsThatDifferIsAnError() {
    int turn = 0;
    for (String call : BLOCKING) {
      for (Counts counts : COUNTS) {
        disagree(comm, call, counts, Storage.pick(turn++ % 2));
      }
      turn++;
    }
    Expect.equal(comm.allreduce(1, Op.SUM), size);
  }

  public void anAllgatherWithCountsThatDifferIsAnError() {
    COUNTS.forEach(counts -> disagree(comm, "allgather", counts, ARRAY));
    disagree(comm, "allgather", new Counts(LONG / 8, LONG / 8 + 1), ALLOCATED);
  }

  public void aNonBlockingCollectiveWithCountsThatDifferIsAnError() {
    int turn = 0;
    for (String blocking : BLOCKING) {
      for (Counts counts : COUNTS) {
        try (Communicator own = comm.dup()) {
          disagree(own, "i" + blocking, counts, Storage.pick(turn++ % 2));
          Expect.equal(own.allreduce(1, Op.SUM), size);
          if (size > 1 && Mpi.engine().equals("native")) {
            refused("ibarrier: the ranks disagreed in an earlier", own::ibarrier);
          }
        }
      }
      turn++;
    }
  }

  public void theNativeEngineRefusesRootsAndOpsThatDiffer() {
    if (Mpi.engine().equals("native")) {
      MpiBuffer two = ARRAY.blank(2);
      Expect.equal(fails("bcast", () -> comm.bcast(two, rank)), size > 1);
      Op op = rank == 0 ? Op.MIN : Op.MAX;
      Expect.equal(fails("allreduce", () -> comm.allreduce(two, two, op)), size > 1);
      MpiBuffer later = ARRAY.of(2, _ -> rank == 0 ? SENT : BLANK);
      comm.bcast(later, 0);
      Storage.expect(later, _ -> SENT);
    }
  }

  public void anAllreduceOfOneElementFailsOnTheRanksThatHaveMore() {
    Op own = Op.ofInt(Integer::sum, true);
    for (Datatype type : List.of(Datatype.INT, Datatype.FLOAT, Datatype.LONG, Datatype.DOUBLE)) {
      for (Op op : List.of(Op.SUM, Op.MIN, type.equals(Datatype.INT) ? own : Op.MAX)) {
        MpiBuffer values = MpiBuffer.allocate(type, rank == 0 ? 1 : 3);
        boolean failed = fails("allreduce", () -> comm.allreduce(values, values, op));
        Expect.that(failed || rank == 0, op + " of " + type + " failed");
      }
    }
  }

  /** The native engine chooses its first message by the calls that went before. */
  public void anAllreduceIsCheckedWhateverCameBefore() {
    for (int scalars = 0; scalars < 6; scalars++) {
      for (Counts counts : COUNTS) {
        MpiBuffer few = ARRAY.of(2 + 3 * scalars, i -> i);
        comm.allreduce(few, few, Op.SUM);
        Storage.expect(few, i -> i * size);
        for (int i = 0; i < scalars; i++) {
          int wrapped = Integer.MAX_VALUE * size;
          Expect.equal(comm.allreduce(Integer.MAX_VALUE, Op.SUM), wrapped);
          Expect.equal(comm.allreduce(-1.5 - rank, Op.MAX), -1.5);
        }
        disagree(comm, "allreduce", counts, ARRAY);
      }
    }
  }

  public void bytesStandForAnyTypeAndAnEmptyMessageHasNone() {
    MpiBuffer ints = MpiBuffer.of(new int[] {SENT});
    MpiBuffer bytes = MpiBuffer.of(new byte[4]);
    MpiBuffer back = MpiBuffer.of(new int[1]);
    comm.sendrecv(ints, next, 0, bytes, previous, 0);
    comm.sendrecv(bytes, next, 0, back, previous, 0);
    Storage.expect(back, _ -> SENT);
    Expect.equal(comm.sendrecv(MpiBuffer.of(new float[0]), next, 0, back, previous, 0).count(), 0);
    comm.bcast(rank == 0 ? bytes : back, 0);
    Storage.expect(back, _ -> SENT);
  }

  public void theBuiltinEngineRefusesAnotherDatatype() {
    if (!Mpi.engine().equals("builtin")) {
      return;
    }
    String words =
        ": the message from rank %d with tag 0 has datatype=FLOAT, but into has datatype=INT"
            .formatted(previous);
    for (int count : new int[] {1, 1000, LONG}) {
      MpiBuffer floats = MpiBuffer.allocate(Datatype.FLOAT, count);
      MpiBuffer ints = ALLOCATED.blank(count);
      Request sending = comm.isend(floats, next, 0);
      refused("recv" + words, () -> comm.recv(ints, previous, 0));
      sending.await();
      Request receiving = comm.irecv(ints, previous, 0);
      comm.ssend(floats, next, 0);
      refused("irecv" + words, receiving::await);
      refused("sendrecv" + words, () -> comm.sendrecv(floats, next, 0, ints, previous, 0));
      Storage.expect(ints, _ -> BLANK);
      MpiBuffer mine = rank == 0 ? floats : ints;
      Expect.equal(fails("bcast", () -> comm.bcast(mine, 0)), rank != 0);
      Expect.equal(fails("iallreduce", comm.iallreduce(mine, mine, Op.SUM)::await), size > 1);
    }
  }

  public void aReductionDoesNotTakeBytesForAnotherType() {
    MpiBuffer mine = rank == 0 ? MpiBuffer.of(new byte[8]) : MpiBuffer.of(new int[2]);
    Expect.equal(fails("allreduce", () -> comm.allreduce(mine, mine, Op.SUM)), size > 1);
  }

  /** The odd rank is one that passes data on, where the algorithm has such ranks. */
  private void disagree(Communicator on, String call, Counts counts, Storage storage) {
    int count = rank == (size > 3 ? 2 : size - 1) ? counts.odd : counts.usual;
    int room = call.contains("gather") || call.contains("alltoall") ? size * count : count;
    MpiBuffer whole = filled(storage, room + LONG + 1, BLANK);
    MpiBuffer into = whole.slice(1, room);
    leaveStaleData(room);
    boolean failed = fails(call, () -> perform(on, call, storage, count, into));
    String subject = "%s of %s in %s".formatted(call, counts, storage);
    expectBlankAround(whole, room);
    boolean getsResult =
        switch (call.replaceFirst("^i", "")) {
          case "gather", "gatherv", "reduce" -> rank == 0;
          case "exscan" -> rank != 0;
          default -> true;
        };
    for (byte value : into.segment().toArray(JAVA_BYTE)) {
      if (value != (byte) SENT && (value != BLANK || (getsResult && !failed))) {
        throw new AssertionError(subject + " gave a byte " + value);
      }
    }
    Expect.equal(
        subject + ": " + comm.allreduce(failed ? 1 : 0, Op.MAX),
        subject + ": " + Math.min(1, size - 1));
  }

  private void perform(Communicator on, String call, Storage storage, int count, MpiBuffer into) {
    boolean sendsToEach = call.contains("catter") || call.contains("alltoall");
    MpiBuffer data = filled(storage, sendsToEach ? size * count : count, SENT);
    int[] each = Storage.ints(size, _ -> count);
    if (call.endsWith("bcast") && rank == 0) {
      into.segment().copyFrom(data.segment());
    }
    switch (call) {
      case "bcast" -> on.bcast(into, 0);
      case "ibcast" -> on.ibcast(into, 0).await();
      case "gather" -> on.gather(data, into, 0);
      case "gatherv" -> on.gatherv(data, into, each, 0);
      case "scatter" -> on.scatter(data, into, 0);
      case "scatterv" -> on.scatterv(data, each, into, 0);
      case "allgather" -> on.allgather(data, into);
      case "allgatherv" -> on.allgatherv(data, into, each);
      case "alltoall" -> on.alltoall(data, into);
      case "alltoallv" -> on.alltoallv(data, each, into, each);
      case "reduce" -> on.reduce(data, into, Op.MAX, 0);
      case "allreduce" -> on.allreduce(data, into, Op.MAX);
      case "iallreduce" -> Request.awaitAll(List.of(on.iallreduce(data, into, Op.MAX)));
      case "igather" -> on.igather(data, into, 0).await();
      case "igatherv" -> on.igatherv(data, into, each, 0).await();
      case "iscatter" -> on.iscatter(data, into, 0).await();
      case "iscatterv" -> on.iscatterv(data, each, into, 0).await();
      case "iallgatherv" -> on.iallgatherv(data, into, each).await();
      case "ialltoall" -> on.ialltoall(data, into).await();
      case "ialltoallv" -> on.ialltoallv(data, each, into, each).await();
      case "ireduce" -> on.ireduce(data, into, Op.MAX, 0).await();
      case "iscan" -> on.iscan(data, into, Op.MAX).await();
      case "iexscan" -> on.iexscan(data, into, Op.MAX).await();
      case "ireduceScatter" -> on.ireduceScatter(data, into, each, Op.MAX).await();
      case "scan" -> on.scan(data, into, Op.MAX);
      case "exscan" -> on.exscan(data, into, Op.MAX);
      default -> on.reduceScatter(data, into, each, Op.MAX);
    }
  }

  /** Fills the blocks in which the library stages a buffer of this length. */
  private void leaveStaleData(int count) {
    MpiBuffer stale = filled(ARRAY, count, STALE);
    Request.awaitAll(List.of(comm.isend(stale, rank, 0), comm.irecv(stale, rank, 0)));
  }

  private void receive(String call, MpiBuffer into) {
    if (call.equals("recv")) {
      comm.recv(into, previous, Mpi.ANY_TAG);
    } else {
      comm.irecv(into, Mpi.ANY_SOURCE, 3).await();
    }
  }

  private static MpiBuffer filled(Storage storage, int count, int value) {
    MpiBuffer buffer = storage.of(new int[count]);
    buffer.segment().fill((byte) value);
    return buffer;
  }

  private static boolean fails(String call, Runnable collective) {
    try {
      collective.run();
      return false;
    } catch (MpiException e) {
      Expect.that(e.getMessage().startsWith(call + ": the ranks disagree on the"), e.getMessage());
      return true;
    }
  }

  /** The buffer in use is the {@code count} elements after the first. */
  private static void expectBlankAround(MpiBuffer whole, long count) {
    int[] values = Storage.read(whole);
    int[] blank = new int[values.length];
    Arrays.fill(blank, BLANK);
    Arrays.fill(values, 1, (int) count + 1, BLANK);
    Expect.that(Arrays.equals(values, blank), "nothing is written around " + count + " elements");
  }
}
