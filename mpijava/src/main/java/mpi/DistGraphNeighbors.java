package mpi;

import dev.weft.mpi.Communicator;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The edges that enter and leave this rank. */
public final class DistGraphNeighbors {
  private record Edge(int from, int to, int weight) {}

  final int[] sources;
  final int[] destinations;
  private final int[] sourceWeights;
  private final int[] destWeights;
  private final boolean weighted;

  DistGraphNeighbors(
      int[] sources, int[] sourceWeights, int[] destinations, int[] destWeights, boolean weighted) {
    this.sources = sources.clone();
    this.sourceWeights = sourceWeights.clone();
    this.destinations = destinations.clone();
    this.destWeights = destWeights.clone();
    this.weighted = weighted;
  }

  /** Tells both ends of each edge that this rank names. Collective. */
  static DistGraphNeighbors exchange(
      Communicator comm,
      int[] sources,
      int[] degrees,
      int[] destinations,
      int @Nullable [] weights) {
    List<List<Edge>> told = Stream.<List<Edge>>generate(ArrayList::new).limit(comm.size()).toList();
    int next = 0;
    for (int i = 0; i < sources.length; i++) {
      for (int end = next + degrees[i]; next < end; next++) {
        Edge edge = new Edge(sources[i], destinations[next], weights == null ? 0 : weights[next]);
        if (Math.min(edge.from, edge.to) < 0 || Math.max(edge.from, edge.to) >= comm.size()) {
          throw new MPIException(
              MPI.ERR_RANK, "createDistGraph: an end of " + edge + " is not a rank");
        }
        IntStream.of(edge.from, edge.to).distinct().forEach(rank -> told.get(rank).add(edge));
      }
    }
    List<int[]> flat =
        told.stream()
            .map(
                edges ->
                    edges.stream()
                        .flatMapToInt(edge -> IntStream.of(edge.from, edge.to, edge.weight))
                        .toArray())
            .toList();
    List<Edge> own =
        comm.alltoallObjects(flat, int[].class).stream()
            .flatMap(
                got ->
                    IntStream.range(0, got.length / 3)
                        .mapToObj(i -> new Edge(got[3 * i], got[3 * i + 1], got[3 * i + 2])))
            .toList();
    List<Edge> in = own.stream().filter(edge -> edge.to == comm.rank()).toList();
    List<Edge> out = own.stream().filter(edge -> edge.from == comm.rank()).toList();
    return new DistGraphNeighbors(
        in.stream().mapToInt(Edge::from).toArray(),
        in.stream().mapToInt(Edge::weight).toArray(),
        out.stream().mapToInt(Edge::to).toArray(),
        out.stream().mapToInt(Edge::weight).toArray(),
        weights != null);
  }

  public int getInDegree() {
    return sources.length;
  }

  public int getOutDegree() {
    return destinations.length;
  }

  public boolean isWeighted() {
    return weighted;
  }

  public int getSource(int i) {
    return sources[i];
  }

  public int getSourceWeight(int i) {
    return sourceWeights[i];
  }

  public int getDestination(int i) {
    return destinations[i];
  }

  public int getDestinationWeight(int i) {
    return destWeights[i];
  }
}
