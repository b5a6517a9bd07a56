package dev.weft.mpi.builtin;

import dev.weft.mpi.builtin.collective.Algorithms;
import dev.weft.mpi.builtin.collective.Barrier;
import dev.weft.mpi.builtin.collective.Exchange;
import dev.weft.mpi.builtin.collective.Layout;
import dev.weft.mpi.builtin.collective.Reduce;
import dev.weft.mpi.builtin.collective.Rooted;
import dev.weft.mpi.builtin.collective.Schedule;
import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.engine.Operator;
import dev.weft.mpi.engine.Shares;
import dev.weft.mpi.engine.Transfer;
import java.lang.foreign.MemorySegment;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A communicator, with its collective operations. Its messages carry the context {@code 2 * id},
 * and those of its collective operations {@code 2 * id + 1}, with the operation's number as the
 * tag.
 */
final class BuiltinContext extends BuiltinMessages {
  private final BuiltinEngine engine;
  private final Algorithms algorithms;
  private final int id;
  private final Schedule blocking;
  private final Layout sent = new Layout();
  private final Layout received = new Layout();
  private int operations;

  BuiltinContext(BuiltinEngine engine, int[] worldRanks, int rank, int id) {
    super(engine.tools.progress(), worldRanks, engine.size, rank, 2 * id);
    this.engine = engine;
    this.id = id;
    algorithms = engine.algorithms;
    blocking = newSchedule();
  }

  @Override
  public void barrier() {
    run("barrier", Barrier.plan(begin(blocking, Element.BYTE)));
  }

  @Override
  public Transfer ibarrier() {
    return start("ibarrier", Barrier.plan(begin(newSchedule(), Element.BYTE)));
  }

  @Override
  public void bcast(MemorySegment data, long count, Element type, int root) {
    run("bcast", algorithms.bcast().plan(begin(blocking, type), data, type.bytes(count), root));
  }

  @Override
  public Transfer ibcast(MemorySegment data, long count, Element type, int root) {
    Schedule s = begin(newSchedule(), type);
    return start("ibcast", algorithms.bcast().plan(s, data, type.bytes(count), root));
  }

  @Override
  public void reduce(
      MemorySegment data, MemorySegment into, long count, Element type, Operator op, int root) {
    Schedule s = begin(blocking, type).reducing(op);
    run("reduce", Reduce.toRoot(s, data, into, type.bytes(count), root));
  }

  @Override
  public void allreduce(
      MemorySegment data, MemorySegment into, long count, Element type, Operator op) {
    Schedule s = begin(blocking, type).reducing(op);
    run("allreduce", algorithms.allreduce().plan(s, data, into, type.bytes(count)));
  }

  @Override
  public Transfer iallreduce(
      MemorySegment data, MemorySegment into, long count, Element type, Operator op) {
    Schedule s = begin(newSchedule(), type).reducing(op);
    return start("iallreduce", algorithms.allreduce().plan(s, data, into, type.bytes(count)));
  }

  @Override
  public void scan(
      MemorySegment data,
      MemorySegment into,
      long count,
      Element type,
      Operator op,
      boolean inclusive) {
    Schedule s = begin(blocking, type).reducing(op);
    run(inclusive ? "scan" : "exscan", Reduce.scan(s, data, into, type.bytes(count), inclusive));
  }

  @Override
  public void reduceScatter(
      MemorySegment data, MemorySegment into, Shares shares, Element type, Operator op) {
    Schedule s = begin(blocking, type).reducing(op);
    run("reduceScatter", Reduce.scatter(s, data, sent.varying(shares, type), into));
  }

  @Override
  public void gather(MemorySegment data, MemorySegment into, long each, Element type, int root) {
    Schedule s = begin(blocking, type);
    long bytes = type.bytes(each);
    received.equal(bytes);
    if (root == ALL) {
      run("allgather", algorithms.allgather().plan(s, data, sent.whole(bytes), into, received));
    } else {
      run("gather", Rooted.gather(s, data, bytes, into, received, root));
    }
  }

  @Override
  public void gatherv(
      MemorySegment data, long count, MemorySegment into, Shares shares, Element type, int root) {
    Schedule s = begin(blocking, type);
    long bytes = type.bytes(count);
    received.varying(shares, type);
    if (root == ALL) {
      run("allgatherv", Exchange.AUTO.plan(s, data, sent.whole(bytes), into, received));
    } else {
      run("gatherv", Rooted.gather(s, data, bytes, into, received, root));
    }
  }

  @Override
  public void scatter(MemorySegment data, MemorySegment into, long each, Element type, int root) {
    long bytes = type.bytes(each);
    run(
        "scatter",
        Rooted.scatter(begin(blocking, type), data, sent.equal(bytes), into, bytes, root));
  }

  @Override
  public void scatterv(
      MemorySegment data, Shares shares, MemorySegment into, long count, Element type, int root) {
    sent.varying(shares, type);
    run(
        "scatterv",
        Rooted.scatter(begin(blocking, type), data, sent, into, type.bytes(count), root));
  }

  @Override
  public void alltoall(MemorySegment data, MemorySegment into, long each, Element type) {
    sent.equal(type.bytes(each));
    run("alltoall", algorithms.alltoall().plan(begin(blocking, type), data, sent, into, sent));
  }

  @Override
  public void alltoallv(
      MemorySegment data, Shares sentShares, MemorySegment into, Shares shares, Element type) {
    sent.varying(sentShares, type);
    received.varying(shares, type);
    run(
        "alltoallv",
        algorithms.alltoallv().plan(begin(blocking, type), data, sent, into, received));
  }

  /** The new id is one that no member has used. The parts share it, as they share no rank. */
  @Override
  public Context split(int color, int key) {
    int[] mine = {color, key, engine.unusedId};
    int[] all = new int[mine.length * size()];
    gather(MemorySegment.ofArray(mine), MemorySegment.ofArray(all), mine.length, Element.INT, ALL);
    int newId = IntStream.range(0, size()).map(r -> all[3 * r + 2]).max().orElseThrow();
    engine.unusedId = newId + 1;
    List<Integer> members =
        IntStream.range(0, size())
            .filter(r -> all[3 * r] == color)
            .boxed()
            .sorted(Comparator.comparingInt(r -> all[3 * r + 1]))
            .toList();
    int[] inWorld = members.stream().mapToInt(r -> worldRanks[r]).toArray();
    return new BuiltinContext(engine, inWorld, members.indexOf(rank()), newId);
  }

  @Override
  public Context splitByHost() {
    return dup();
  }

  @Override
  public Context dup() {
    return split(0, 0);
  }

  /** Ids are not used again, so there is nothing to give back. */
  @Override
  public void free() {}

  private Schedule newSchedule() {
    return new Schedule(engine.tools, worldRanks, rank(), 2 * id + 1);
  }

  private Schedule begin(Schedule schedule, Element type) {
    return schedule.begin(operations++ & Integer.MAX_VALUE, type);
  }

  private void run(String call, Schedule schedule) {
    progress.run(schedule);
    schedule.check(call);
  }

  private Transfer start(String call, Schedule schedule) {
    progress.start(schedule);
    return new BuiltinTransfer(progress, schedule) {
      @Override
      public Envelope outcome() {
        schedule.check(call);
        return super.outcome();
      }
    };
  }
}
