package mpi;

import dev.weft.mpi.Communicator;
import org.jspecify.annotations.Nullable;

/** A communicator whose ranks are the nodes of a graph, in MPJ Express's dialect. */
public final class Graphcomm extends GraphComm {
  Graphcomm(@Nullable Communicator communicator, GraphParms whole) {
    super(communicator, whole, null);
  }

  @Override
  Graphcomm wrap(Communicator duplicate) {
    return new Graphcomm(duplicate, getDims());
  }

  public GraphParms Get() {
    return getDims();
  }

  public int[] Neighbours(int rank) {
    return getNeighbors(rank);
  }

  public int Map(int[] index, int[] edges) {
    return map(index, edges);
  }
}
