package dev.weft.mpi;

import static dev.weft.mpi.Arguments.refuse;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The arithmetic of a Cartesian topology. */
final class Grid {
  private final int[] extents;
  private final boolean[] periodic;

  private Grid(int[] extents, boolean[] periodic) {
    this.extents = extents;
    this.periodic = periodic;
  }

  /** A grid of {@code size} ranks, with the dimensions that are 0 filled in. */
  static Grid of(int size, int[] dimensions, boolean[] periodic) {
    int[] extents = dimensions.clone();
    Arguments.entries("cartCreate", "periodic", periodic.length, extents.length, "dimensions");
    int rest = size;
    boolean fits = true;
    for (int extent : extents) {
      fits &= extent == 0 || (extent > 0 && rest % extent == 0);
      rest /= fits ? Math.max(extent, 1) : 1;
    }
    int[] open = IntStream.range(0, extents.length).filter(d -> extents[d] == 0).toArray();
    int[] factors = new int[open.length];
    if (!fits || !factor(rest, rest, factors, 0)) {
      throw refuse(
          "cartCreate", "dimensions=%s do not make %d ranks", Arrays.toString(extents), size);
    }
    for (int i = 0; i < open.length; i++) {
      extents[open[i]] = factors[i];
    }
    return new Grid(extents, periodic.clone());
  }

  /** Fills {@code factors} from {@code index} on, descending, each as small as it can be. */
  private static boolean factor(int product, int limit, int[] factors, int index) {
    if (index == factors.length) {
      return product == 1;
    }
    for (int candidate = 1; candidate <= Math.min(limit, product); candidate++) {
      if (product % candidate == 0 && factor(product / candidate, candidate, factors, index + 1)) {
        factors[index] = candidate;
        return true;
      }
    }
    return false;
  }

  int[] dimensions() {
    return extents.clone();
  }

  boolean[] periodic() {
    return periodic.clone();
  }

  /** For each dimension, the lower neighbor and then the upper one. */
  int[] neighbours(int rank) {
    return IntStream.range(0, 2 * extents.length)
        .map(i -> neighbour(rank, i / 2, i % 2 == 0 ? -1 : 1))
        .toArray();
  }

  int[] coordinates(int rank) {
    int[] coordinates = new int[extents.length];
    for (int d = extents.length - 1, rest = rank; d >= 0; rest /= extents[d--]) {
      coordinates[d] = rest % extents[d];
    }
    return coordinates;
  }

  int rankAt(int[] coordinates) {
    Arguments.entries("rankAt", "coordinates", coordinates.length, extents.length, "dimensions");
    int rank = 0;
    for (int d = 0; d < extents.length; d++) {
      if (!contains(d, coordinates[d])) {
        throw refuse(
            "rankAt", "coordinates[%d]=%d is not from 0 to %d", d, coordinates[d], extents[d] - 1);
      }
      rank = rank * extents[d] + Math.floorMod(coordinates[d], extents[d]);
    }
    return rank;
  }

  int neighbour(int rank, int dimension, long steps) {
    if (dimension < 0 || dimension >= extents.length) {
      throw refuse("shift", "dimension=%d is not from 0 to %d", dimension, extents.length - 1);
    }
    int[] coordinates = coordinates(rank);
    long moved = coordinates[dimension] + steps;
    if (!contains(dimension, moved)) {
      return Mpi.PROC_NULL;
    }
    coordinates[dimension] = Math.floorMod(moved, extents[dimension]);
    return rankAt(coordinates);
  }

  Grid keeping(boolean[] keep) {
    Arguments.entries("sub", "keep", keep.length, extents.length, "dimensions");
    int[] kept = IntStream.range(0, keep.length).filter(d -> keep[d]).toArray();
    Grid part = new Grid(new int[kept.length], new boolean[kept.length]);
    for (int i = 0; i < kept.length; i++) {
      part.extents[i] = extents[kept[i]];
      part.periodic[i] = periodic[kept[i]];
    }
    return part;
  }

  /** The first rank of the smaller grid that {@code rank} falls into. */
  int origin(int rank, boolean[] keep) {
    int[] coordinates = coordinates(rank);
    Arrays.setAll(coordinates, d -> keep[d] ? 0 : coordinates[d]);
    return rankAt(coordinates);
  }

  private boolean contains(int dimension, long coordinate) {
    return periodic[dimension] || (coordinate >= 0 && coordinate < extents[dimension]);
  }
}
