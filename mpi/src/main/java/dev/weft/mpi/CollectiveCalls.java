package dev.weft.mpi;

import static dev.weft.mpi.engine.Collective.NO_ROOT;

import dev.weft.mpi.engine.Collective.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The collective calls of a {@link Communicator}. The two forms of each differ only in their start.
 */
abstract sealed class CollectiveCalls extends MessageCalls permits ObjectCalls {
  private final DataCollectives moves;
  private final Reductions reductions;

  CollectiveCalls(Member member) {
    super(member);
    moves = new DataCollectives(member);
    reductions = new Reductions(member);
  }

  final Operation blocking(String call) {
    return member.beginCollective(call, true);
  }

  final Operation started(String call) {
    return member.beginCollective(call, false);
  }

  /** Returns when all ranks have called it. */
  public void barrier() {
    moves.barrier(blocking("barrier"));
  }

  /** The non-blocking form of {@code barrier}. */
  public Request ibarrier() {
    return moves.barrier(started("ibarrier"));
  }

  /** Copies the root's {@code data} to the {@code data} of all other ranks. */
  public void bcast(MpiBuffer data, int root) {
    moves.bcast(blocking("bcast"), data, root);
  }

  /** The non-blocking form of {@code bcast}. */
  public Request ibcast(MpiBuffer data, int root) {
    return moves.bcast(started("ibcast"), data, root);
  }

  /** Collects the {@code data} of all ranks, in rank order, in the root's {@code into}. */
  public void gather(MpiBuffer data, @Nullable MpiBuffer into, int root) {
    moves.gather(blocking("gather"), Kind.GATHER, data, into, null, null, root);
  }

  /** The non-blocking form of {@code gather}. */
  public Request igather(MpiBuffer data, @Nullable MpiBuffer into, int root) {
    return moves.gather(started("igather"), Kind.GATHER, data, into, null, null, root);
  }

  /** As {@link #gather}, with {@code counts[i]} items from rank i. */
  public void gatherv(MpiBuffer data, @Nullable MpiBuffer into, int @Nullable [] counts, int root) {
    moves.gather(blocking("gatherv"), Kind.GATHERV, data, into, counts, null, root);
  }

  /** The non-blocking form of {@code gatherv}. */
  public Request igatherv(
      MpiBuffer data, @Nullable MpiBuffer into, int @Nullable [] counts, int root) {
    return moves.gather(started("igatherv"), Kind.GATHERV, data, into, counts, null, root);
  }

  /** As {@link #gather}, with {@code counts[i]} items from rank i at {@code displacements[i]}. */
  public void gatherv(
      MpiBuffer data,
      @Nullable MpiBuffer into,
      int @Nullable [] counts,
      int @Nullable [] displacements,
      int root) {
    moves.gather(blocking("gatherv"), Kind.GATHERV, data, into, counts, displacements, root);
  }

  /** The non-blocking form of {@code gatherv}. */
  public Request igatherv(
      MpiBuffer data,
      @Nullable MpiBuffer into,
      int @Nullable [] counts,
      int @Nullable [] displacements,
      int root) {
    return moves.gather(started("igatherv"), Kind.GATHERV, data, into, counts, displacements, root);
  }

  /** Deals the root's {@code data} out in equal shares, in rank order. */
  public void scatter(@Nullable MpiBuffer data, MpiBuffer into, int root) {
    moves.scatter(blocking("scatter"), Kind.SCATTER, data, null, null, into, root);
  }

  /** The non-blocking form of {@code scatter}. */
  public Request iscatter(@Nullable MpiBuffer data, MpiBuffer into, int root) {
    return moves.scatter(started("iscatter"), Kind.SCATTER, data, null, null, into, root);
  }

  /** As {@link #scatter}, with {@code counts[i]} items for rank i. */
  public void scatterv(
      @Nullable MpiBuffer data, int @Nullable [] counts, MpiBuffer into, int root) {
    moves.scatter(blocking("scatterv"), Kind.SCATTERV, data, counts, null, into, root);
  }

  /** The non-blocking form of {@code scatterv}. */
  public Request iscatterv(
      @Nullable MpiBuffer data, int @Nullable [] counts, MpiBuffer into, int root) {
    return moves.scatter(started("iscatterv"), Kind.SCATTERV, data, counts, null, into, root);
  }

  /** As {@link #scatter}, with {@code counts[i]} items from {@code displacements[i]} for i. */
  public void scatterv(
      @Nullable MpiBuffer data,
      int @Nullable [] counts,
      int @Nullable [] displacements,
      MpiBuffer into,
      int root) {
    moves.scatter(blocking("scatterv"), Kind.SCATTERV, data, counts, displacements, into, root);
  }

  /** The non-blocking form of {@code scatterv}. */
  public Request iscatterv(
      @Nullable MpiBuffer data,
      int @Nullable [] counts,
      int @Nullable [] displacements,
      MpiBuffer into,
      int root) {
    return moves.scatter(
        started("iscatterv"), Kind.SCATTERV, data, counts, displacements, into, root);
  }

  /** Collects the {@code data} of all ranks, in rank order, in every rank's {@code into}. */
  public void allgather(MpiBuffer data, MpiBuffer into) {
    moves.gather(blocking("allgather"), Kind.ALLGATHER, data, into, null, null, NO_ROOT);
  }

  /** The non-blocking form of {@code allgather}. */
  public Request iallgather(MpiBuffer data, MpiBuffer into) {
    return moves.gather(started("iallgather"), Kind.ALLGATHER, data, into, null, null, NO_ROOT);
  }

  /** As {@link #allgather}, with {@code counts[i]} items from rank i. */
  public void allgatherv(MpiBuffer data, MpiBuffer into, int[] counts) {
    moves.gather(blocking("allgatherv"), Kind.ALLGATHERV, data, into, counts, null, NO_ROOT);
  }

  /** The non-blocking form of {@code allgatherv}. */
  public Request iallgatherv(MpiBuffer data, MpiBuffer into, int[] counts) {
    return moves.gather(started("iallgatherv"), Kind.ALLGATHERV, data, into, counts, null, NO_ROOT);
  }

  /** As {@link #allgather}, with {@code counts[i]} items from i at {@code displacements[i]}. */
  public void allgatherv(
      MpiBuffer data, MpiBuffer into, int[] counts, int @Nullable [] displacements) {
    moves.gather(
        blocking("allgatherv"), Kind.ALLGATHERV, data, into, counts, displacements, NO_ROOT);
  }

  /** The non-blocking form of {@code allgatherv}. */
  public Request iallgatherv(
      MpiBuffer data, MpiBuffer into, int[] counts, int @Nullable [] displacements) {
    return moves.gather(
        started("iallgatherv"), Kind.ALLGATHERV, data, into, counts, displacements, NO_ROOT);
  }

  /** Sends share j of rank i's {@code data} to share i of rank j's {@code into}, for all i, j. */
  public void alltoall(MpiBuffer data, MpiBuffer into) {
    moves.alltoall(blocking("alltoall"), data, into);
  }

  /** The non-blocking form of {@code alltoall}. */
  public Request ialltoall(MpiBuffer data, MpiBuffer into) {
    return moves.alltoall(started("ialltoall"), data, into);
  }

  /** As {@link #alltoall}, with shares of any length. */
  public void alltoallv(MpiBuffer data, int[] sendCounts, MpiBuffer into, int[] recvCounts) {
    moves.alltoallv(blocking("alltoallv"), data, sendCounts, null, into, recvCounts, null);
  }

  /** The non-blocking form of {@code alltoallv}. */
  public Request ialltoallv(MpiBuffer data, int[] sendCounts, MpiBuffer into, int[] recvCounts) {
    return moves.alltoallv(started("ialltoallv"), data, sendCounts, null, into, recvCounts, null);
  }

  /** As {@link #alltoall}, with shares of any length at any place. */
  public void alltoallv(
      MpiBuffer data,
      int[] sendCounts,
      int @Nullable [] sendDisplacements,
      MpiBuffer into,
      int[] recvCounts,
      int @Nullable [] recvDisplacements) {
    moves.alltoallv(
        blocking("alltoallv"),
        data,
        sendCounts,
        sendDisplacements,
        into,
        recvCounts,
        recvDisplacements);
  }

  /** The non-blocking form of {@code alltoallv}. */
  public Request ialltoallv(
      MpiBuffer data,
      int[] sendCounts,
      int @Nullable [] sendDisplacements,
      MpiBuffer into,
      int[] recvCounts,
      int @Nullable [] recvDisplacements) {
    return moves.alltoallv(
        started("ialltoallv"),
        data,
        sendCounts,
        sendDisplacements,
        into,
        recvCounts,
        recvDisplacements);
  }

  /**
   * As {@link #alltoall}, with a buffer of any datatype for each rank: 2<sup>31</sup> elements in
   * all at most, or bytes where their types differ.
   */
  public void alltoallw(List<MpiBuffer> data, List<MpiBuffer> into) {
    moves.alltoallw(blocking("alltoallw"), data, into);
  }

  /** The non-blocking form of {@code alltoallw}. */
  public Request ialltoallw(List<MpiBuffer> data, List<MpiBuffer> into) {
    return moves.alltoallw(started("ialltoallw"), data, into);
  }

  /** Combines the {@code data} of all ranks, element by element, in the root's {@code into}. */
  public void reduce(MpiBuffer data, @Nullable MpiBuffer into, Op op, int root) {
    reductions.reduce(blocking("reduce"), Kind.REDUCE, data, into, op, root);
  }

  /** The non-blocking form of {@code reduce}. */
  public Request ireduce(MpiBuffer data, @Nullable MpiBuffer into, Op op, int root) {
    return reductions.reduce(started("ireduce"), Kind.REDUCE, data, into, op, root);
  }

  /** Combines the {@code data} of all ranks, element by element, in every rank's {@code into}. */
  public void allreduce(MpiBuffer data, MpiBuffer into, Op op) {
    reductions.reduce(blocking("allreduce"), Kind.ALLREDUCE, data, into, op, NO_ROOT);
  }

  /** The non-blocking form of {@code allreduce}. */
  public Request iallreduce(MpiBuffer data, MpiBuffer into, Op op) {
    return reductions.reduce(started("iallreduce"), Kind.ALLREDUCE, data, into, op, NO_ROOT);
  }

  /** Gives each rank the combined {@code data} of the ranks up to and including itself. */
  public void scan(MpiBuffer data, MpiBuffer into, Op op) {
    reductions.reduce(blocking("scan"), Kind.SCAN, data, into, op, NO_ROOT);
  }

  /** The non-blocking form of {@code scan}. */
  public Request iscan(MpiBuffer data, MpiBuffer into, Op op) {
    return reductions.reduce(started("iscan"), Kind.SCAN, data, into, op, NO_ROOT);
  }

  /** Gives each rank the combined {@code data} of those below it. Rank 0 receives nothing. */
  public void exscan(MpiBuffer data, MpiBuffer into, Op op) {
    reductions.reduce(blocking("exscan"), Kind.EXSCAN, data, into, op, NO_ROOT);
  }

  /** The non-blocking form of {@code exscan}. */
  public Request iexscan(MpiBuffer data, MpiBuffer into, Op op) {
    return reductions.reduce(started("iexscan"), Kind.EXSCAN, data, into, op, NO_ROOT);
  }

  /** Combines the {@code data} of all ranks, and gives rank i {@code counts[i]} of the result. */
  public void reduceScatter(MpiBuffer data, MpiBuffer into, int[] counts, Op op) {
    reductions.reduceScatter(blocking("reduceScatter"), data, into, false, counts, op);
  }

  /** The non-blocking form of {@code reduceScatter}. */
  public Request ireduceScatter(MpiBuffer data, MpiBuffer into, int[] counts, Op op) {
    return reductions.reduceScatter(started("ireduceScatter"), data, into, false, counts, op);
  }

  /** Combines the {@code data} of all ranks, and gives each an equal share of the result. */
  public void reduceScatterBlock(MpiBuffer data, MpiBuffer into, Op op) {
    reductions.reduceScatter(blocking("reduceScatterBlock"), data, into, true, null, op);
  }

  /** The non-blocking form of {@code reduceScatterBlock}. */
  public Request ireduceScatterBlock(MpiBuffer data, MpiBuffer into, Op op) {
    return reductions.reduceScatter(started("ireduceScatterBlock"), data, into, true, null, op);
  }

  /** Gives the root's value to all. */
  public int bcast(int value, int root) {
    int[] one = {value};
    bcast(MpiBuffer.of(one), root);
    return one[0];
  }

  /** Combines one value from each rank. The root gets the result, and all others 0. */
  public int reduce(int value, Op op, int root) {
    int[] result = {0};
    reduce(MpiBuffer.of(new int[] {value}), MpiBuffer.of(result), op, root);
    return result[0];
  }

  /** Combines one value from each rank, and gives the result to all. */
  public int allreduce(int value, Op op) {
    return (int) reductions.allreduce(value, Datatype.INT, op);
  }

  /** Gives the root's value to all. */
  public long bcast(long value, int root) {
    long[] one = {value};
    bcast(MpiBuffer.of(one), root);
    return one[0];
  }

  /** Combines one value from each rank. The root gets the result, and all others 0. */
  public long reduce(long value, Op op, int root) {
    long[] result = {0};
    reduce(MpiBuffer.of(new long[] {value}), MpiBuffer.of(result), op, root);
    return result[0];
  }

  /** Combines one value from each rank, and gives the result to all. */
  public long allreduce(long value, Op op) {
    return reductions.allreduce(value, Datatype.LONG, op);
  }

  /** Gives the root's value to all. */
  public double bcast(double value, int root) {
    double[] one = {value};
    bcast(MpiBuffer.of(one), root);
    return one[0];
  }

  /** Combines one value from each rank. The root gets the result, and all others 0. */
  public double reduce(double value, Op op, int root) {
    double[] result = {0};
    reduce(MpiBuffer.of(new double[] {value}), MpiBuffer.of(result), op, root);
    return result[0];
  }

  /** Combines one value from each rank, and gives the result to all. */
  public double allreduce(double value, Op op) {
    return Double.longBitsToDouble(
        reductions.allreduce(Double.doubleToRawLongBits(value), Datatype.DOUBLE, op));
  }
}
