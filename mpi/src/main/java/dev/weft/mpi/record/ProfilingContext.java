package dev.weft.mpi.record;

import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.engine.Operator;
import dev.weft.mpi.engine.Shares;
import dev.weft.mpi.engine.Transfer;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.function.Supplier;

/** A communicator whose calls are timed. Their bytes are counted as the shim counts them. */
final class ProfilingContext implements Context {
  private final Context context;
  private final Timings timings;

  /** The world's rank of each. */
  private final int[] members;

  ProfilingContext(Context context, Timings timings, int[] members) {
    this.context = context;
    this.timings = timings;
    this.members = members;
  }

  @Override
  public int rank() {
    return context.rank();
  }

  @Override
  public int size() {
    return context.size();
  }

  @Override
  public void send(
      MemorySegment data, long count, Element type, int destination, int tag, boolean synchronous) {
    run(
        synchronous ? "MPI_Ssend" : "MPI_Send",
        type.bytes(count),
        () -> context.send(data, count, type, destination, tag, synchronous));
    timings.sent(members[destination], type.bytes(count));
  }

  @Override
  public void recv(
      MemorySegment into, long count, Element type, int source, int tag, Envelope result) {
    run("MPI_Recv", 0, () -> context.recv(into, count, type, source, tag, result));
  }

  @Override
  public void sendrecv(
      MemorySegment data,
      long sendCount,
      Element sendType,
      int destination,
      int sendTag,
      MemorySegment into,
      long recvCount,
      Element recvType,
      int source,
      int recvTag,
      Envelope result) {
    run(
        "MPI_Sendrecv",
        sendType.bytes(sendCount),
        () ->
            context.sendrecv(
                data,
                sendCount,
                sendType,
                destination,
                sendTag,
                into,
                recvCount,
                recvType,
                source,
                recvTag,
                result));
    timings.sent(members[destination], sendType.bytes(sendCount));
  }

  @Override
  public Transfer isend(
      MemorySegment data, long count, Element type, int destination, int tag, boolean synchronous) {
    Transfer transfer =
        begin(
            synchronous ? "MPI_Issend" : "MPI_Isend",
            type.bytes(count),
            () -> context.isend(data, count, type, destination, tag, synchronous));
    timings.sent(members[destination], type.bytes(count));
    return transfer;
  }

  @Override
  public Transfer irecv(MemorySegment into, long count, Element type, int source, int tag) {
    return begin("MPI_Irecv", 0, () -> context.irecv(into, count, type, source, tag));
  }

  @Override
  public void probe(int source, int tag, Envelope result) {
    run("MPI_Probe", 0, () -> context.probe(source, tag, result));
  }

  @Override
  public boolean iprobe(int source, int tag, Envelope result) {
    return get("MPI_Iprobe", 0, () -> context.iprobe(source, tag, result));
  }

  @Override
  public void barrier() {
    run("MPI_Barrier", 0, context::barrier);
  }

  @Override
  public Transfer ibarrier() {
    return begin("MPI_Ibarrier", 0, context::ibarrier);
  }

  @Override
  public void bcast(MemorySegment data, long count, Element type, int root) {
    run("MPI_Bcast", type.bytes(count), () -> context.bcast(data, count, type, root));
  }

  @Override
  public Transfer ibcast(MemorySegment data, long count, Element type, int root) {
    return begin("MPI_Ibcast", type.bytes(count), () -> context.ibcast(data, count, type, root));
  }

  @Override
  public void reduce(
      MemorySegment data, MemorySegment into, long count, Element type, Operator op, int root) {
    run("MPI_Reduce", type.bytes(count), () -> context.reduce(data, into, count, type, op, root));
  }

  @Override
  public void allreduce(
      MemorySegment data, MemorySegment into, long count, Element type, Operator op) {
    run("MPI_Allreduce", type.bytes(count), () -> context.allreduce(data, into, count, type, op));
  }

  @Override
  public Transfer iallreduce(
      MemorySegment data, MemorySegment into, long count, Element type, Operator op) {
    return begin(
        "MPI_Iallreduce", type.bytes(count), () -> context.iallreduce(data, into, count, type, op));
  }

  @Override
  public void scan(
      MemorySegment data,
      MemorySegment into,
      long count,
      Element type,
      Operator op,
      boolean inclusive) {
    run(
        inclusive ? "MPI_Scan" : "MPI_Exscan",
        type.bytes(count),
        () -> context.scan(data, into, count, type, op, inclusive));
  }

  @Override
  public void reduceScatter(
      MemorySegment data, MemorySegment into, Shares shares, Element type, Operator op) {
    run(
        "MPI_Reduce_scatter",
        bytes(shares, type),
        () -> context.reduceScatter(data, into, shares, type, op));
  }

  @Override
  public void gather(MemorySegment data, MemorySegment into, long each, Element type, int root) {
    run(
        root == ALL ? "MPI_Allgather" : "MPI_Gather",
        type.bytes(each),
        () -> context.gather(data, into, each, type, root));
  }

  @Override
  public void gatherv(
      MemorySegment data, long count, MemorySegment into, Shares shares, Element type, int root) {
    run(
        root == ALL ? "MPI_Allgatherv" : "MPI_Gatherv",
        type.bytes(count),
        () -> context.gatherv(data, count, into, shares, type, root));
  }

  @Override
  public void scatter(MemorySegment data, MemorySegment into, long each, Element type, int root) {
    run(
        "MPI_Scatter",
        root == rank() ? type.bytes(each) * size() : 0,
        () -> context.scatter(data, into, each, type, root));
  }

  @Override
  public void scatterv(
      MemorySegment data, Shares shares, MemorySegment into, long count, Element type, int root) {
    run(
        "MPI_Scatterv",
        root == rank() ? bytes(shares, type) : 0,
        () -> context.scatterv(data, shares, into, count, type, root));
  }

  @Override
  public void alltoall(MemorySegment data, MemorySegment into, long each, Element type) {
    run("MPI_Alltoall", type.bytes(each) * size(), () -> context.alltoall(data, into, each, type));
  }

  @Override
  public void alltoallv(
      MemorySegment data, Shares sent, MemorySegment into, Shares received, Element type) {
    run(
        "MPI_Alltoallv",
        bytes(sent, type),
        () -> context.alltoallv(data, sent, into, received, type));
  }

  @Override
  public Context split(int color, int key) {
    return get("MPI_Comm_split", 0, () -> part(context.split(color, key)));
  }

  @Override
  public Context splitByHost() {
    return get("MPI_Comm_split_type", 0, () -> part(context.splitByHost()));
  }

  @Override
  public Context dup() {
    return new ProfilingContext(get("MPI_Comm_dup", 0, context::dup), timings, members);
  }

  @Override
  public void free() {
    context.free();
  }

  private Context part(Context made) {
    return new ProfilingContext(made, timings, Recording.membersOf(made, members[rank()]));
  }

  private long bytes(Shares shares, Element type) {
    return type.bytes(Arrays.stream(shares.counts, 0, size()).asLongStream().sum());
  }

  private void run(String call, long bytes, Runnable operation) {
    timings.enter(call);
    try {
      operation.run();
    } finally {
      timings.leave(bytes);
    }
  }

  private <T> T get(String call, long bytes, Supplier<T> operation) {
    timings.enter(call);
    try {
      return operation.get();
    } finally {
      timings.leave(bytes);
    }
  }

  private Transfer begin(String call, long bytes, Supplier<Transfer> start) {
    return new ProfilingEngine.Timed(get(call, bytes, start), timings);
  }
}
