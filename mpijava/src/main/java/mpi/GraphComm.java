package mpi;

import dev.weft.mpi.Communicator;
import org.jspecify.annotations.Nullable;

/** A communicator whose ranks are the nodes of a graph, in Open MPI's dialect. */
public class GraphComm extends Intracomm {
  /** Unless the graph is distributed. */
  private final @Nullable GraphParms whole;

  /** If it is. */
  private final @Nullable DistGraphNeighbors own;

  GraphComm(
      @Nullable Communicator communicator,
      @Nullable GraphParms whole,
      @Nullable DistGraphNeighbors own) {
    super(communicator);
    this.whole = whole;
    this.own = own;
  }

  @Override
  GraphComm wrap(Communicator duplicate) {
    return new GraphComm(duplicate, whole, own);
  }

  @Override
  public GraphComm dup() {
    return (GraphComm) super.dup();
  }

  @Override
  public GraphComm clone() {
    return dup();
  }

  @Override
  public GraphComm iDup() {
    return (GraphComm) super.iDup();
  }

  @Override
  public GraphComm dupWithInfo(Info info) {
    return (GraphComm) super.dupWithInfo(info);
  }

  @Override
  public final int getTopology() {
    return whole != null ? MPI.GRAPH : MPI.DIST_GRAPH;
  }

  public final GraphParms getDims() {
    if (whole == null) {
      throw new MPIException(
          MPI.ERR_TOPOLOGY, "the graph is distributed; use getDistGraphNeighbors");
    }
    return new GraphParms(whole.index, whole.edges);
  }

  public final int[] getNeighbors(int rank) {
    return getDims().neighbors(rank);
  }

  public final DistGraphNeighbors getDistGraphNeighbors() {
    if (own == null) {
      throw new MPIException(MPI.ERR_TOPOLOGY, "the graph is not distributed; use getNeighbors");
    }
    return own;
  }

  public final int map(int[] index, int[] edges) {
    return getRank() < index.length ? getRank() : MPI.UNDEFINED;
  }
}
