package dev.weft.mpi.engine;

/** A rank's neighbors in a topology, in the order of their shares. Any may be {@code PROC_NULL}. */
public final class Neighborhood {
  static final Neighborhood NONE = ofGraph(new int[0], new int[0]);

  public final int[] sources;
  public final int[] destinations;
  private final boolean isGrid;

  private Neighborhood(int[] sources, int[] destinations, boolean isGrid) {
    this.sources = sources;
    this.destinations = destinations;
    this.isGrid = isGrid;
  }

  public static Neighborhood ofGraph(int[] sources, int[] destinations) {
    return new Neighborhood(sources, destinations, false);
  }

  /** For each dimension, the lower neighbor and then the upper one. */
  public static Neighborhood ofGrid(int[] neighbors) {
    return new Neighborhood(neighbors, neighbors, true);
  }

  /**
   * The share whose receive is to be posted at this turn. What is sent downward arrives from above,
   * which matters where one rank is the neighbor on both sides.
   */
  public int shareReceivedAt(int turn) {
    return isGrid ? turn ^ 1 : turn;
  }
}
