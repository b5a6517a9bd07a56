package dev.weft.mpi.programs;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Op;
import dev.weft.mpi.Request;
import dev.weft.mpi.Status;
import dev.weft.mpi.Window;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * {@code RandomProgram FIRST_SEED SEEDS}: for each seed, makes up a program whose outcome MPI's
 * rules decide, runs it, and prints a digest of all that each rank received.
 */
public final class RandomProgram {
  private static final List<Op> OPS =
      List.of(Op.SUM, Op.MIN, Op.BXOR, Op.PROD, Op.ofInt((_, b) -> b, false));

  /** The same on all ranks of a communicator. */
  private final Random plan;

  /** This rank's own: its data, and the memory that it uses. */
  private final Random own;

  private final Communicator comm;
  private long digest;

  private RandomProgram(Communicator comm, long seed) {
    this.comm = comm;
    plan = new Random(seed);
    own = new Random(seed * 1000 + comm.rank());
  }

  public static void main(String[] arguments) {
    long first = Long.parseLong(arguments[0]);
    Mpi.run(
        world -> {
          for (long seed = first; seed < first + Long.parseLong(arguments[1]); seed++) {
            long[] mine = {new RandomProgram(world, seed).run(20)};
            long[] all = new long[world.size()];
            world.gather(MpiBuffer.of(mine), MpiBuffer.of(all), 0);
            if (world.rank() == 0) {
              System.out.println("seed " + seed + ": " + Arrays.toString(all));
            }
          }
        });
  }

  private long run(int steps) {
    for (int step = 0; step < steps; step++) {
      switch (plan.nextInt(11)) {
        case 0, 1, 2 -> traffic();
        case 3, 4 -> reduction();
        case 5 -> exchange();
        case 6 -> rooted();
        case 7, 8 -> patterns();
        case 9 -> oneSided();
        default -> split(steps / 4);
      }
    }
    return digest;
  }

  /**
   * Receives are posted in the order of the sends. A wildcard then has only one message that it can
   * get, as long as the tag is one that only this sender uses.
   */
  private void traffic() {
    List<Request> sends = new ArrayList<>();
    List<Request> receives = new ArrayList<>();
    List<MpiBuffer> received = new ArrayList<>();
    MpiBuffer background = data(count());
    Request broadcast = comm.ibcast(background, plan.nextInt(comm.size()));
    for (int messages = plan.nextInt(40); messages > 0; messages--) {
      int from = plan.nextInt(comm.size());
      int to = plan.nextInt(comm.size());
      int tag = 3 * from + plan.nextInt(3);
      int count = count();
      if (comm.rank() == from) {
        sends.add(
            own.nextBoolean()
                ? comm.isend(data(count), to, tag)
                : comm.issend(data(count), to, tag));
      }
      if (comm.rank() == to) {
        int wildcard = own.nextInt(3);
        received.add(data(count + own.nextInt(3)));
        receives.add(
            comm.irecv(
                received.getLast(),
                wildcard == 1 ? Mpi.ANY_SOURCE : from,
                wildcard == 2 ? Mpi.ANY_TAG : tag));
        if (own.nextInt(4) == 0) {
          receives.getLast().await();
        }
      }
    }
    while (Request.awaitAny(sends) >= 0) {
      broadcast.test();
    }
    for (Status status : Request.awaitAll(receives)) {
      note(List.of(status.source(), status.tag(), status.count()).hashCode());
    }
    broadcast.await();
    received.forEach(this::note);
    note(background);
  }

  private void reduction() {
    Op op = OPS.get(plan.nextInt(OPS.size()));
    MpiBuffer data = data(count());
    MpiBuffer into = plan.nextBoolean() ? data : data((int) data.count());
    switch (plan.nextInt(7)) {
      case 0 -> comm.allreduce(data, into, op);
      case 1 -> comm.iallreduce(data, into, op).await();
      case 2 -> comm.reduce(data, into, op, plan.nextInt(comm.size()));
      case 5 -> comm.ireduce(data, into, op, plan.nextInt(comm.size())).await();
      case 6 -> comm.iexscan(data, into, op).await();
      case 3 -> comm.scan(data, into, op);
      default -> comm.exscan(data, into, op);
    }
    note(into);
  }

  private void exchange() {
    int size = comm.size();
    int[] matrix = Storage.ints(size * size, _ -> count());
    int[] sendCounts = Storage.ints(size, to -> matrix[comm.rank() * size + to]);
    int[] recvCounts = Storage.ints(size, from -> matrix[from * size + comm.rank()]);
    MpiBuffer into = data(Arrays.stream(recvCounts).sum());
    comm.alltoallv(data(Arrays.stream(sendCounts).sum()), sendCounts, into, recvCounts);
    note(into);
  }

  private void rooted() {
    int[] counts = Storage.ints(comm.size(), _ -> count());
    MpiBuffer all = data(Arrays.stream(counts).sum());
    MpiBuffer mine = data(counts[comm.rank()]);
    switch (plan.nextInt(4)) {
      case 0 -> comm.gatherv(mine, all, counts, plan.nextInt(comm.size()));
      case 1 -> comm.scatterv(all, counts, mine, plan.nextInt(comm.size()));
      case 2 -> comm.allgatherv(mine, all, counts);
      default -> comm.reduceScatter(all, mine, counts, OPS.get(plan.nextInt(OPS.size())));
    }
    note(all);
    note(mine);
  }

  /** Each rank sends in one random pattern and receives in another. */
  private void patterns() {
    Pattern sent = Pattern.random(plan, 3);
    Pattern received = Pattern.random(plan, 3);
    int items = 1 + plan.nextInt(20);
    MpiBuffer data =
        sent.over(Storage.pick(own.nextInt(100)), items * received.places().length, own.nextInt());
    MpiBuffer into = received.over(Storage.pick(own.nextInt(100)), items * sent.places().length, 0);
    int size = comm.size();
    switch (plan.nextInt(3)) {
      case 0 ->
          note(
              comm.sendrecv(
                      data, (comm.rank() + 1) % size, 99, into, (comm.rank() + size - 1) % size, 99)
                  .count());
      case 1 -> comm.allreduce(data, into, Op.SUM);
      default -> comm.iscan(data, into, Op.BXOR).await();
    }
    note(into);
  }

  /** Sums commute, so the order of the accumulates does not matter. */
  private void oneSided() {
    Pattern there = Pattern.random(plan, 2);
    int room = there.span(2) + 5;
    try (Window window = Window.allocate(comm, Datatype.INT, room)) {
      window.fence();
      for (int calls = own.nextInt(5); calls > 0; calls--) {
        window.accumulate(
            data(2 * there.places().length),
            own.nextInt(comm.size()),
            own.nextInt(5),
            2,
            there.type(),
            Op.SUM);
      }
      window.fence();
      MpiBuffer fetched = data(there.places().length);
      window.get(fetched, own.nextInt(comm.size()), 1, 1, there.type());
      window.fence();
      note(fetched);
      note(window.buffer());
    }
  }

  private void split(int steps) {
    int color = own.nextInt(2);
    try (Communicator part = comm.split(color, own.nextInt(3))) {
      note(new RandomProgram(part, plan.nextLong() + color).run(steps));
    }
  }

  /** From 0 to 64 Ki, with each order of magnitude as likely as the next. */
  private int count() {
    return plan.nextInt(1 << plan.nextInt(17));
  }

  private MpiBuffer data(int count) {
    int first = own.nextInt();
    Storage storage = Storage.pick(own.nextInt(100));
    if (own.nextInt(3) > 0) {
      return storage.of(count, i -> first + 7 * i);
    }
    // An item of one int, so that counts mean the same as on the ranks that use plain ints.
    int stride = 2 + own.nextInt(3);
    Datatype spaced =
        Datatype.resized(
            Datatype.indexedBlock(1, new int[] {own.nextInt(stride)}, Datatype.INT),
            0,
            4L * stride);
    return storage.of(count * stride, i -> first + 7 * i).as(spaced, 0, count);
  }

  private void note(MpiBuffer buffer) {
    note(Arrays.hashCode(Storage.read(buffer)));
  }

  private void note(long value) {
    digest = digest * 1_000_003 + value;
  }
}
