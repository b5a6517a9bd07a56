package dev.weft.mpi.record;

import static dev.weft.mpi.record.CheckLayout.Entry.AWAITED;
import static dev.weft.mpi.record.CheckLayout.Entry.REQUEST;
import static dev.weft.mpi.record.RecordLayout.ANY;

import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Operator;
import dev.weft.mpi.engine.Shares;
import dev.weft.mpi.engine.Transfer;
import dev.weft.mpi.record.RecordLayout.WaitState;
import java.lang.foreign.MemorySegment;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A communicator whose calls are recorded: its collectives, and the communicators that it makes.
 */
final class CheckingContext extends CheckingMessages {
  CheckingContext(CheckingEngine recorder, Context context, Channel channel) {
    super(recorder, context, channel);
  }

  @Override
  public void barrier() {
    together("barrier", ANY, context::barrier);
  }

  @Override
  public Transfer ibarrier() {
    return begun("ibarrier", ANY, MemorySegment.NULL, 0, context::ibarrier);
  }

  @Override
  public void bcast(MemorySegment data, long count, Element type, int root) {
    together("bcast", root, () -> context.bcast(data, count, type, root));
  }

  @Override
  public Transfer ibcast(MemorySegment data, long count, Element type, int root) {
    return begun(
        "ibcast",
        root,
        recorder.target,
        type.bytes(count),
        () -> context.ibcast(data, count, type, root));
  }

  @Override
  public void reduce(
      MemorySegment data, MemorySegment into, long count, Element type, Operator op, int root) {
    together("reduce", root, () -> context.reduce(data, into, count, type, op, root));
  }

  @Override
  public void allreduce(
      MemorySegment data, MemorySegment into, long count, Element type, Operator op) {
    together("allreduce", ANY, () -> context.allreduce(data, into, count, type, op));
  }

  @Override
  public Transfer iallreduce(
      MemorySegment data, MemorySegment into, long count, Element type, Operator op) {
    Supplier<Transfer> start = () -> context.iallreduce(data, into, count, type, op);
    return begun("iallreduce", ANY, recorder.target, type.bytes(count), start);
  }

  @Override
  public void scan(
      MemorySegment data,
      MemorySegment into,
      long count,
      Element type,
      Operator op,
      boolean inclusive) {
    String call = inclusive ? "scan" : "exscan";
    together(call, ANY, () -> context.scan(data, into, count, type, op, inclusive));
  }

  @Override
  public void reduceScatter(
      MemorySegment data, MemorySegment into, Shares shares, Element type, Operator op) {
    together("reduceScatter", ANY, () -> context.reduceScatter(data, into, shares, type, op));
  }

  @Override
  public void gather(MemorySegment data, MemorySegment into, long each, Element type, int root) {
    String call = root == ALL ? "allgather" : "gather";
    together(call, root, () -> context.gather(data, into, each, type, root));
  }

  @Override
  public void gatherv(
      MemorySegment data, long count, MemorySegment into, Shares shares, Element type, int root) {
    String call = root == ALL ? "allgatherv" : "gatherv";
    together(call, root, () -> context.gatherv(data, count, into, shares, type, root));
  }

  @Override
  public void scatter(MemorySegment data, MemorySegment into, long each, Element type, int root) {
    together("scatter", root, () -> context.scatter(data, into, each, type, root));
  }

  @Override
  public void scatterv(
      MemorySegment data, Shares shares, MemorySegment into, long count, Element type, int root) {
    together("scatterv", root, () -> context.scatterv(data, shares, into, count, type, root));
  }

  @Override
  public void alltoall(MemorySegment data, MemorySegment into, long each, Element type) {
    together("alltoall", ANY, () -> context.alltoall(data, into, each, type));
  }

  @Override
  public void alltoallv(
      MemorySegment data, Shares sent, MemorySegment into, Shares received, Element type) {
    together("alltoallv", ANY, () -> context.alltoallv(data, sent, into, received, type));
  }

  @Override
  public Context split(int color, int key) {
    return derived("split", () -> context.split(color, key), this::membersOf);
  }

  @Override
  public Context splitByHost() {
    return derived("splitByHost", context::splitByHost, this::membersOf);
  }

  @Override
  public Context dup() {
    return derived("dup", context::dup, _ -> channel.members);
  }

  @Override
  public void free() {
    if (!equals(recorder.world())) {
      channel.close();
    }
    context.free();
  }

  private void leave(int id) {
    recorder.file.leave(WaitState.OUTSIDE);
    recorder.ledger.remove(id);
  }

  private void together(String call, int root, Runnable collective) {
    int site = recorder.sites.hereOrAnywhere(call);
    int id = enter(site, call, root);
    try {
      collective.run();
    } finally {
      leave(id);
    }
    recorder.ledger.step();
  }

  private int enter(int site, String call, int root) {
    int id = channel.collective(site, AWAITED, call, root);
    recorder.log.awaited(channel.logCollective(site));
    recorder.file.enter(site, WaitState.NEEDS_ALL);
    return id;
  }

  private Transfer begun(
      String call, int root, MemorySegment memory, long bytes, Supplier<Transfer> start) {
    int site = here(call);
    Transfer transfer = start.get();
    int id = channel.collective(site, REQUEST, call, root);
    return pending(site, transfer, id, channel.logCollective(site), memory, bytes, null);
  }

  private Context derived(String call, Supplier<Context> make, Function<Context, int[]> members) {
    int site = here(call);
    int id = enter(site, call, ANY);
    Context made;
    int[] ranks;
    try {
      made = make.get();
      ranks = members.apply(made);
    } finally {
      leave(id);
    }
    Channel its = new Channel(recorder, site, channel.origin(), made.rank(), ranks);
    recorder.ledger.step();
    return new CheckingContext(recorder, made, its);
  }

  private int[] membersOf(Context part) {
    return Recording.membersOf(part, channel.members[rank()]);
  }
}
