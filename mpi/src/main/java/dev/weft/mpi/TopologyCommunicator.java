package dev.weft.mpi;

import static dev.weft.mpi.Arguments.refuse;

import dev.weft.mpi.engine.Collective.Kind;
import dev.weft.mpi.engine.Neighborhood;
import dev.weft.mpi.engine.Shares;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A communicator whose ranks have neighbors, and the collective operations among those. Shares are
 * in the order of {@link #destinations} and {@link #sources}. That of a source {@link
 * Mpi#PROC_NULL} stays as it is.
 */
public abstract sealed class TopologyCommunicator extends Communicator
    permits CartesianCommunicator, GraphCommunicator {
  private static final MpiBuffer NOTHING = MpiBuffer.of(new byte[0]);

  final Neighborhood neighborhood;

  TopologyCommunicator(Member member, Neighborhood neighborhood) {
    super(member);
    this.neighborhood = neighborhood;
    member.context.prepareNeighborhood();
  }

  /**
   * The ranks that this one receives from. On a grid: the lower and upper one of each dimension.
   */
  public int[] sources() {
    return neighborhood.sources.clone();
  }

  /** The ranks that this one sends to. On a grid they are its {@link #sources}. */
  public int[] destinations() {
    return neighborhood.destinations.clone();
  }

  /**
   * Sends {@code data} to each destination, and fills one share of {@code into} from each source.
   */
  public void neighborAllgather(MpiBuffer data, MpiBuffer into) {
    allgatherNeighbors(blocking("neighborAllgather"), data, into, false, null, null);
  }

  /** The non-blocking form of {@code neighborAllgather}. */
  public Request ineighborAllgather(MpiBuffer data, MpiBuffer into) {
    return allgatherNeighbors(started("ineighborAllgather"), data, into, false, null, null);
  }

  /** As {@link #neighborAllgather}, with shares of any length, and perhaps at any place. */
  public void neighborAllgatherv(
      MpiBuffer data, MpiBuffer into, int[] counts, int @Nullable [] displacements) {
    allgatherNeighbors(blocking("neighborAllgatherv"), data, into, true, counts, displacements);
  }

  /** The non-blocking form of {@code neighborAllgatherv}. */
  public Request ineighborAllgatherv(
      MpiBuffer data, MpiBuffer into, int[] counts, int @Nullable [] displacements) {
    return allgatherNeighbors(
        started("ineighborAllgatherv"), data, into, true, counts, displacements);
  }

  /** Sends one share of {@code data} to each destination, and fills one from each source. */
  public void neighborAlltoall(MpiBuffer data, MpiBuffer into) {
    alltoallNeighbors(blocking("neighborAlltoall"), data, into);
  }

  /** The non-blocking form of {@code neighborAlltoall}. */
  public Request ineighborAlltoall(MpiBuffer data, MpiBuffer into) {
    return alltoallNeighbors(started("ineighborAlltoall"), data, into);
  }

  /** As {@link #neighborAlltoall}, with shares of any length, and perhaps at any place. */
  public void neighborAlltoallv(
      MpiBuffer data,
      int[] sendCounts,
      int @Nullable [] sendDisplacements,
      MpiBuffer into,
      int[] recvCounts,
      int @Nullable [] recvDisplacements) {
    alltoallvNeighbors(
        blocking("neighborAlltoallv"),
        data,
        sendCounts,
        sendDisplacements,
        into,
        recvCounts,
        recvDisplacements);
  }

  /** The non-blocking form of {@code neighborAlltoallv}. */
  public Request ineighborAlltoallv(
      MpiBuffer data,
      int[] sendCounts,
      int @Nullable [] sendDisplacements,
      MpiBuffer into,
      int[] recvCounts,
      int @Nullable [] recvDisplacements) {
    return alltoallvNeighbors(
        started("ineighborAlltoallv"),
        data,
        sendCounts,
        sendDisplacements,
        into,
        recvCounts,
        recvDisplacements);
  }

  /** As {@link #neighborAlltoall}, with a buffer of any datatype for each neighbor. */
  public void neighborAlltoallw(List<MpiBuffer> data, List<MpiBuffer> into) {
    alltoallwNeighbors(blocking("neighborAlltoallw"), data, into);
  }

  /** The non-blocking form of {@code neighborAlltoallw}. */
  public Request ineighborAlltoallw(List<MpiBuffer> data, List<MpiBuffer> into) {
    return alltoallwNeighbors(started("ineighborAlltoallw"), data, into);
  }

  private Request allgatherNeighbors(
      Operation op,
      MpiBuffer data,
      MpiBuffer into,
      boolean divided,
      int @Nullable [] counts,
      int @Nullable [] displacements) {
    try (op) {
      DataCollectives.checkPair(op.call, data, into);
      if (data.count() > Integer.MAX_VALUE) {
        throw refuse(op.call, "data has count=%d, which does not fit an int", data.count());
      }
      Arrays.fill(sent(op).counts, (int) data.count());
      Arrays.fill(sent(op).displacements, 0);
      if (divided) {
        ShareArguments.read(
            op.call, "counts", counts, "displacements", displacements, "into", into, received(op));
      } else {
        ShareArguments.equal(op.call, "into", into, received(op));
      }
      return exchange(op, data, into);
    }
  }

  private Request alltoallNeighbors(Operation op, MpiBuffer data, MpiBuffer into) {
    try (op) {
      DataCollectives.checkPair(op.call, data, into);
      ShareArguments.equal(op.call, "data", data, sent(op));
      ShareArguments.equal(op.call, "into", into, received(op));
      return exchange(op, data, into);
    }
  }

  private Request alltoallvNeighbors(
      Operation op,
      MpiBuffer data,
      int[] sendCounts,
      int @Nullable [] sendDisplacements,
      MpiBuffer into,
      int[] recvCounts,
      int @Nullable [] recvDisplacements) {
    try (op) {
      DataCollectives.checkPair(op.call, data, into);
      ShareArguments.read(
          op.call,
          "sendCounts",
          sendCounts,
          "sendDisplacements",
          sendDisplacements,
          "data",
          data,
          sent(op));
      ShareArguments.read(
          op.call,
          "recvCounts",
          recvCounts,
          "recvDisplacements",
          recvDisplacements,
          "into",
          into,
          received(op));
      return exchange(op, data, into);
    }
  }

  private Request alltoallwNeighbors(Operation op, List<MpiBuffer> data, List<MpiBuffer> into) {
    try (op) {
      Arguments.entries(
          op.call, "data", data.size(), neighborhood.destinations.length, "destinations");
      Arguments.entries(op.call, "into", into.size(), neighborhood.sources.length, "sources");
      List<MpiBuffer> filled =
          IntStream.range(0, into.size())
              .mapToObj(i -> neighborhood.sources[i] == Mpi.PROC_NULL ? NOTHING : into.get(i))
              .toList();
      op.collective.neighborhood = neighborhood;
      return DataCollectives.exchangeParts(op, Kind.NEIGHBOR, data, filled).run(member.context);
    }
  }

  private Request exchange(Operation op, MpiBuffer data, MpiBuffer into) {
    for (int i = 0; i < neighborhood.sources.length; i++) {
      if (neighborhood.sources[i] == Mpi.PROC_NULL) {
        received(op).counts[i] = 0;
      }
    }
    op.collective.neighborhood = neighborhood;
    return DataCollectives.exchangeShares(op, Kind.NEIGHBOR, data, into).run(member.context);
  }

  private Shares sent(Operation op) {
    return op.input.shares.resize(neighborhood.destinations.length);
  }

  private Shares received(Operation op) {
    return op.output.shares.resize(neighborhood.sources.length);
  }
}
