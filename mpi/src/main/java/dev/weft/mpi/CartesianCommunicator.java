package dev.weft.mpi;

import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Neighborhood;
import java.util.Objects;

/**
 * A communicator whose ranks lie on a grid, in row-major order: the last coordinate varies fastest.
 *
 * @see Communicator#cartCreate
 */
public final class CartesianCommunicator extends TopologyCommunicator {
  /**
   * A rank's partners when all ranks pass data along one dimension. Beyond the edge of a dimension
   * that is not periodic lies {@link Mpi#PROC_NULL}.
   *
   * @param source the rank to receive from
   * @param destination the rank to send to
   */
  public record Shift(int source, int destination) {}

  private final Grid grid;

  CartesianCommunicator(Member member, Grid grid) {
    super(member, Neighborhood.ofGrid(grid.neighbours(member.rank)));
    this.grid = grid;
  }

  /** The grid's extent in each dimension. */
  public int[] dimensions() {
    return grid.dimensions();
  }

  /** For each dimension, whether it wraps around. */
  public boolean[] periodic() {
    return grid.periodic();
  }

  /** Where {@code rank} lies on the grid. */
  public int[] coordinates(int rank) {
    Arguments.rank("coordinates", "rank", rank, size());
    return grid.coordinates(rank);
  }

  /** The rank at these coordinates, which wrap around in periodic dimensions. */
  public int rankAt(int... coordinates) {
    return grid.rankAt(coordinates);
  }

  /** This rank's partners when data moves {@code displacement} steps up {@code dimension}. */
  public Shift shift(int dimension, int displacement) {
    return new Shift(
        grid.neighbour(rank(), dimension, -(long) displacement),
        grid.neighbour(rank(), dimension, displacement));
  }

  /** Cuts the grid into smaller ones that have only the dimensions to {@code keep}. Collective. */
  public CartesianCommunicator sub(boolean... keep) {
    Grid part = grid.keeping(keep);
    return member.collectively(
        "sub",
        () -> {
          Context context =
              Objects.requireNonNull(member.context.split(grid.origin(rank(), keep), rank()));
          return new CartesianCommunicator(new Member(member.job, context), part);
        });
  }

  /** Makes a communicator of the same ranks on the same grid. Collective. */
  @Override
  public CartesianCommunicator dup() {
    return inherit(member.collectively("dup", () -> new CartesianCommunicator(twin(), grid)));
  }
}
