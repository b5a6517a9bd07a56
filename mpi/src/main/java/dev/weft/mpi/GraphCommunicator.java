package dev.weft.mpi;

import dev.weft.mpi.engine.Neighborhood;

/**
 * A communicator whose ranks are the nodes of a directed graph.
 *
 * @see Communicator#distGraphCreateAdjacent
 */
public final class GraphCommunicator extends TopologyCommunicator {
  GraphCommunicator(Member member, Neighborhood neighborhood) {
    super(member, neighborhood);
  }

  /** Makes a communicator of the same ranks with the same edges. Collective. */
  @Override
  public GraphCommunicator dup() {
    return inherit(member.collectively("dup", () -> new GraphCommunicator(twin(), neighborhood)));
  }
}
