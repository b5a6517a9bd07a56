package dev.weft.mpi;

import static dev.weft.mpi.OutOfLine.HOPS;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.weft.mpi.Reductions.Kind;
import dev.weft.mpi.engine.Burst;
import dev.weft.mpi.engine.Context;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A group of ranks, and the operations among them. Messages on one communicator never match
 * receives on another.
 *
 * <p><b>Order.</b> Two messages from one sender that both match a receive arrive in the order in
 * which they were sent. All ranks must call a communicator's collective operations in one order.
 *
 * <p><b>Counts.</b> A buffer that spans all ranks counts the total, not one rank's share. Counts
 * and displacements are in elements; without displacements, the shares follow each other. An
 * argument that only the root uses may be {@code null} on the other ranks.
 *
 * <p><b>In place.</b> {@code data} and {@code into} may be the same buffer, or one a slice of the
 * other. The result is as if {@code data} had been copied first.
 *
 * <p><b>Errors.</b> Every operation throws {@link MpiException} for a bad argument, on another
 * thread than the one inside {@link Mpi#run}, and once the communicator or the job has ended. A
 * collective operation throws it if the ranks disagree on a count; {@code into} is then undefined.
 */
public sealed class Communicator implements AutoCloseable permits CartesianCommunicator {
  static {
    Burst.enterBy(
        (team, data, sends, into, receives, peer, tag) ->
            team.messages.burst(data, sends, into, receives, peer, tag));
  }

  final Member member;
  private final PointToPoint messages;
  private final Movements movements;
  private final Reductions reductions;

  Communicator(Job job, Context context) {
    member = new Member(job, context);
    messages = new PointToPoint(member);
    movements = new Movements(member);
    reductions = new Reductions(member);
  }

  /** This rank's number, from 0 to {@code size() - 1}. Any thread may ask. */
  public int rank() {
    return member.rank;
  }

  /** The number of ranks. Any thread may ask. */
  public int size() {
    return member.size;
  }

  /**
   * Sends a message, and returns when {@code data} may be changed again. That can be before it is
   * received, or only then. Tags from 0 to 32767 work on every MPI, and most allow far more.
   */
  public void send(MpiBuffer data, int destination, int tag) {
    messages.send("send", data, destination, tag, false);
  }

  /** Sends a message, and returns only when a receive has matched it. */
  public void ssend(MpiBuffer data, int destination, int tag) {
    messages.send("ssend", data, destination, tag, true);
  }

  /**
   * Receives a message, which may be shorter than {@code into}.
   *
   * @param source a rank, {@link Mpi#ANY_SOURCE} or {@link Mpi#PROC_NULL}
   * @param tag a tag or {@link Mpi#ANY_TAG}
   * @throws MpiException if the message is longer or, on the built-in engine, of another datatype
   *     where neither is {@code BYTE}. It is then lost, and {@code into} undefined, but nothing
   *     outside {@code into} has been written.
   */
  public Status recv(MpiBuffer into, int source, int tag) {
    return new Status(OutOfLine.recv(HOPS, messages, into, source, tag), into.datatype());
  }

  /** Sends and receives at once, so that a ring of ranks cannot deadlock. */
  public Status sendrecv(
      MpiBuffer data, int destination, int sendTag, MpiBuffer into, int source, int recvTag) {
    return new Status(
        OutOfLine.sendrecv(HOPS, messages, data, destination, sendTag, into, source, recvTag),
        into.datatype());
  }

  /** Starts a {@link #send}. */
  public Request isend(MpiBuffer data, int destination, int tag) {
    return messages.isend("isend", data, destination, tag, false);
  }

  /** Starts an {@link #ssend}. */
  public Request issend(MpiBuffer data, int destination, int tag) {
    return messages.isend("issend", data, destination, tag, true);
  }

  /** Starts a {@link #recv}. */
  public Request irecv(MpiBuffer into, int source, int tag) {
    return messages.irecv(into, source, tag);
  }

  /**
   * Waits for a message and describes it, but leaves it to be received. {@link
   * Status#count(Datatype)} gives its length.
   */
  public Status probe(int source, int tag) {
    return new Status(OutOfLine.probe(HOPS, messages, source, tag), Datatype.BYTE);
  }

  /** As {@link #probe}, but does not wait: empty if no such message has arrived. */
  public Optional<Status> iprobe(int source, int tag) {
    return messages.iprobe(source, tag);
  }

  /** Returns when all ranks have called it. */
  public void barrier() {
    member.enter("barrier");
    member.context.barrier();
  }

  /** Starts a {@link #barrier}. */
  public Request ibarrier() {
    member.enter("ibarrier");
    return member.job.errand().started("ibarrier", member.context.ibarrier());
  }

  /** Copies the root's {@code data} to the {@code data} of all other ranks. */
  public void bcast(MpiBuffer data, int root) {
    movements.bcast(data, root);
  }

  /** Starts a {@link #bcast}. */
  public Request ibcast(MpiBuffer data, int root) {
    return movements.ibcast(data, root);
  }

  /** Combines the {@code data} of all ranks, element by element, in the root's {@code into}. */
  public void reduce(MpiBuffer data, @Nullable MpiBuffer into, Op op, int root) {
    reductions.reduce(Kind.REDUCE, data, into, op, root);
  }

  /** Combines the {@code data} of all ranks, element by element, in every rank's {@code into}. */
  public void allreduce(MpiBuffer data, MpiBuffer into, Op op) {
    reductions.reduce(Kind.ALLREDUCE, data, into, op, 0);
  }

  /** Combines one value from each rank, and gives the result to all. */
  public int allreduce(int value, Op op) {
    reductions.scalar().set(JAVA_INT, 0, value);
    return reductions.allreduceScalar(Datatype.INT, op).get(JAVA_INT, 0);
  }

  /** Combines one value from each rank, and gives the result to all. */
  public long allreduce(long value, Op op) {
    reductions.scalar().set(JAVA_LONG, 0, value);
    return reductions.allreduceScalar(Datatype.LONG, op).get(JAVA_LONG, 0);
  }

  /** Combines one value from each rank, and gives the result to all. */
  public double allreduce(double value, Op op) {
    reductions.scalar().set(JAVA_DOUBLE, 0, value);
    return reductions.allreduceScalar(Datatype.DOUBLE, op).get(JAVA_DOUBLE, 0);
  }

  /** Starts an {@link #allreduce(MpiBuffer, MpiBuffer, Op)}. */
  public Request iallreduce(MpiBuffer data, MpiBuffer into, Op op) {
    return reductions.iallreduce(data, into, op);
  }

  /** Gives each rank the combined {@code data} of the ranks up to and including itself. */
  public void scan(MpiBuffer data, MpiBuffer into, Op op) {
    reductions.reduce(Kind.SCAN, data, into, op, 0);
  }

  /** Gives each rank the combined {@code data} of those below it. Rank 0 receives nothing. */
  public void exscan(MpiBuffer data, MpiBuffer into, Op op) {
    reductions.reduce(Kind.EXSCAN, data, into, op, 0);
  }

  /** Combines the {@code data} of all ranks, and gives rank i {@code counts[i]} of the result. */
  public void reduceScatter(MpiBuffer data, MpiBuffer into, int[] counts, Op op) {
    reductions.reduceScatter(data, into, counts, op);
  }

  /** Combines the {@code data} of all ranks, and gives each an equal share of the result. */
  public void reduceScatterBlock(MpiBuffer data, MpiBuffer into, Op op) {
    reductions.reduceScatterBlock(data, into, op);
  }

  /** Collects the {@code data} of all ranks, in rank order, in the root's {@code into}. */
  public void gather(MpiBuffer data, @Nullable MpiBuffer into, int root) {
    movements.enter("gather", root);
    movements.gather("gather", data, into, root);
  }

  /** As {@link #gather}, with {@code counts[i]} elements from rank i. */
  public void gatherv(MpiBuffer data, @Nullable MpiBuffer into, int @Nullable [] counts, int root) {
    gatherv(data, into, counts, null, root);
  }

  /**
   * As {@link #gather}, with {@code counts[i]} elements from rank i at {@code displacements[i]}.
   */
  public void gatherv(
      MpiBuffer data,
      @Nullable MpiBuffer into,
      int @Nullable [] counts,
      int @Nullable [] displacements,
      int root) {
    movements.enter("gatherv", root);
    movements.gatherv("gatherv", data, into, counts, displacements, root);
  }

  /** Deals the root's {@code data} out in equal shares, in rank order. */
  public void scatter(@Nullable MpiBuffer data, MpiBuffer into, int root) {
    movements.scatter(data, into, root);
  }

  /** As {@link #scatter}, with {@code counts[i]} elements for rank i. */
  public void scatterv(
      @Nullable MpiBuffer data, int @Nullable [] counts, MpiBuffer into, int root) {
    movements.scatterv(data, counts, null, into, root);
  }

  /** As {@link #scatter}, with {@code counts[i]} elements from {@code displacements[i]} for i. */
  public void scatterv(
      @Nullable MpiBuffer data,
      int @Nullable [] counts,
      int @Nullable [] displacements,
      MpiBuffer into,
      int root) {
    movements.scatterv(data, counts, displacements, into, root);
  }

  /** Collects the {@code data} of all ranks, in rank order, in every rank's {@code into}. */
  public void allgather(MpiBuffer data, MpiBuffer into) {
    member.enter("allgather");
    movements.gather("allgather", data, into, Context.ALL);
  }

  /** As {@link #allgather}, with {@code counts[i]} elements from rank i. */
  public void allgatherv(MpiBuffer data, MpiBuffer into, int[] counts) {
    allgatherv(data, into, counts, null);
  }

  /** As {@link #allgather}, with {@code counts[i]} elements from i at {@code displacements[i]}. */
  public void allgatherv(
      MpiBuffer data, MpiBuffer into, int[] counts, int @Nullable [] displacements) {
    member.enter("allgatherv");
    movements.gatherv("allgatherv", data, into, counts, displacements, Context.ALL);
  }

  /** Sends share j of rank i's {@code data} to share i of rank j's {@code into}, for all i, j. */
  public void alltoall(MpiBuffer data, MpiBuffer into) {
    movements.alltoall(data, into);
  }

  /** As {@link #alltoall}, with shares of any length. */
  public void alltoallv(MpiBuffer data, int[] sendCounts, MpiBuffer into, int[] recvCounts) {
    movements.alltoallv(data, sendCounts, null, into, recvCounts, null);
  }

  /** As {@link #alltoall}, with shares of any length at any place. */
  public void alltoallv(
      MpiBuffer data,
      int[] sendCounts,
      int @Nullable [] sendDisplacements,
      MpiBuffer into,
      int[] recvCounts,
      int @Nullable [] recvDisplacements) {
    movements.alltoallv(data, sendCounts, sendDisplacements, into, recvCounts, recvDisplacements);
  }

  /**
   * Makes a communicator of the ranks that pass the same {@code color}, which must not be negative.
   * They are numbered by {@code key}, then by their rank here. Collective.
   */
  public Communicator split(int color, int key) {
    member.enter("split");
    if (color < 0) {
      throw Arguments.refuse("split", "color=%d is negative", color);
    }
    return new Communicator(member.job, member.context.split(color, key));
  }

  /** Makes a communicator of the ranks that can share memory with this one. Collective. */
  public Communicator splitByHost() {
    member.enter("splitByHost");
    return new Communicator(member.job, member.context.splitByHost());
  }

  /** Makes a communicator of the same ranks, whose messages are kept apart. Collective. */
  public Communicator dup() {
    member.enter("dup");
    return new Communicator(member.job, member.context.dup());
  }

  /**
   * Makes a communicator of the same ranks, laid out on a grid. Collective.
   *
   * @param dimensions the grid's extent in each dimension, whose product must be {@link #size}.
   *     Those that are 0 are chosen, as nearly equal as can be, as by {@code MPI_Dims_create}.
   * @param periodic for each dimension, whether it wraps around
   */
  public CartesianCommunicator cartCreate(int[] dimensions, boolean[] periodic) {
    member.enter("cartCreate");
    Grid grid = Grid.of(member.size, dimensions, periodic);
    return new CartesianCommunicator(member.job, member.context.dup(), grid);
  }

  /** Ends all ranks of the job at once, with an exit status from 1 to 255. Does not return. */
  public void abort(int status) {
    member.job.enter("abort");
    // The system keeps only the low byte, and an aborted job must never look like a success.
    member.job.abort(status > 0 && status <= 255 ? status : 1);
  }

  /**
   * Frees the communicator; operations that are under way complete. Collective. Closing it again
   * does nothing, and one that is left open ends with the job.
   */
  @Override
  public void close() {
    member.close();
  }

  @Override
  public String toString() {
    return "Communicator[rank " + member.rank + " of " + member.size + "]";
  }
}
