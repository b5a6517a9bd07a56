package dev.weft.mpi.builtin.collective;

import dev.weft.mpi.Mpi;
import dev.weft.mpi.engine.Collective;
import dev.weft.mpi.engine.Collective.Kind;
import dev.weft.mpi.engine.Neighborhood;

/** Chooses the algorithm of a collective operation, and has it write its schedule. */
public final class Planner {
  private final Algorithms algorithms;
  private final ShareLayout sent = new ShareLayout();
  private final ShareLayout received = new ShareLayout();

  public Planner(Algorithms algorithms) {
    this.algorithms = algorithms;
  }

  /** All ranks know the operation by {@code tag}. */
  public Schedule plan(Schedule s, int tag, Collective c) {
    s.begin(tag, c.type);
    if (c.kind.reduces() || c.carriesOperands) {
      s.reducing(c.op);
    }
    long bytes = c.bytes();
    return switch (c.kind) {
      case BARRIER -> Barrier.plan(s);
      case BCAST -> algorithms.bcast().plan(s, c.into, bytes, c.root);
      case GATHER -> GatherScatter.gather(s, c.data, bytes, c.into, received.equal(bytes), c.root);
      case GATHERV -> GatherScatter.gather(s, c.data, bytes, c.into, received(c), c.root);
      case SCATTER -> GatherScatter.scatter(s, c.data, sent.equal(bytes), c.into, bytes, c.root);
      case SCATTERV -> GatherScatter.scatter(s, c.data, sent(c), c.into, bytes, c.root);
      case ALLGATHER ->
          algorithms.allgather().plan(s, c.data, sent.whole(bytes), c.into, received.equal(bytes));
      case ALLGATHERV -> Alltoall.AUTO.plan(s, c.data, sent.whole(bytes), c.into, received(c));
      case ALLTOALL -> algorithms.alltoall().plan(s, c.data, sent.equal(bytes), c.into, sent);
      case ALLTOALLV -> algorithms.alltoallv().plan(s, c.data, sent(c), c.into, received(c));
      case NEIGHBOR -> withNeighbors(s, c, sent(c), received(c));
      case REDUCE -> Reduce.toRoot(s, c.data, c.into, bytes, c.root);
      case ALLREDUCE -> algorithms.allreduce().plan(s, c.data, c.into, bytes);
      case SCAN, EXSCAN -> Reduce.scan(s, c.data, c.into, bytes, c.kind == Kind.SCAN);
      case REDUCE_SCATTER -> Reduce.scatter(s, c.data, sent(c), c.into);
    };
  }

  private ShareLayout sent(Collective c) {
    return sent.varying(c.sent, c.type);
  }

  private ShareLayout received(Collective c) {
    return received.varying(c.received, c.type);
  }

  private static Schedule withNeighbors(
      Schedule s, Collective c, ShareLayout sent, ShareLayout received) {
    Neighborhood neighbors = c.neighborhood;
    for (int turn = 0; turn < neighbors.sources.length; turn++) {
      int share = neighbors.shareReceivedAt(turn);
      if (neighbors.sources[share] != Mpi.PROC_NULL) {
        s.receive(neighbors.sources[share], c.into, received.offset(share), received.bytes(share));
      }
    }
    for (int share = 0; share < neighbors.destinations.length; share++) {
      if (neighbors.destinations[share] != Mpi.PROC_NULL) {
        s.send(neighbors.destinations[share], c.data, sent.offset(share), sent.bytes(share));
      }
    }
    return s;
  }
}
