package mpi;

import java.util.Arrays;

/**
 * A graph: the edges of node i end before {@code edges[index[i]]}, and start where those of node i
 * - 1 end.
 */
public final class GraphParms {
  public int[] index;
  public int[] edges;

  GraphParms(int[] index, int[] edges) {
    this.index = index.clone();
    this.edges =
        Arrays.copyOf(
            edges, index.length == 0 ? 0 : Math.clamp(index[index.length - 1], 0, edges.length));
  }

  int[] neighbors(int rank) {
    if (rank < 0 || rank >= index.length) {
      throw new MPIException(MPI.ERR_RANK, "rank=" + rank + " is no node of the graph");
    }
    int from = rank == 0 ? 0 : index[rank - 1];
    if (from < 0 || from > index[rank] || index[rank] > edges.length) {
      throw new MPIException(
          MPI.ERR_ARG, "index=" + Arrays.toString(index) + " must ascend, within the edges");
    }
    return Arrays.copyOfRange(edges, from, index[rank]);
  }

  public int getIndexCount() {
    return index.length;
  }

  public int getIndex(int i) {
    return index[i];
  }

  public int getEdgeCount() {
    return edges.length;
  }

  public int getEdge(int i) {
    return edges[i];
  }
}
