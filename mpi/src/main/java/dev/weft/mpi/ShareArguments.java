package dev.weft.mpi;

import static dev.weft.mpi.Arguments.refuse;

import dev.weft.mpi.engine.Shares;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rules for the counts and displacements that divide a buffer among ranks. */
final class ShareArguments {
  private ShareArguments() {}

  /**
   * Checks them and copies them to {@code shares}, where no other thread can change them. Without
   * displacements, the shares follow each other.
   */
  static void read(
      String call,
      String countsName,
      int @Nullable [] counts,
      String displacementsName,
      int @Nullable [] displacements,
      String bufferName,
      MpiBuffer buffer,
      Shares shares) {
    copy(call, countsName, counts, shares.counts);
    if (displacements != null) {
      copy(call, displacementsName, displacements, shares.displacements);
    }
    long furthest = 0;
    for (int rank = 0; rank < shares.counts.length; rank++) {
      if (displacements == null) {
        if (furthest > Integer.MAX_VALUE) {
          throw refuse(
              call, "%s before rank %d add up to more than an int can hold", countsName, rank);
        }
        shares.displacements[rank] = (int) furthest;
      }
      if (shares.counts[rank] > 0) {
        furthest = Math.max(furthest, (long) shares.displacements[rank] + shares.counts[rank]);
      }
    }
    if (furthest > buffer.count()) {
      throw refuse(
          call,
          "%s need %d elements, but %s has count=%d",
          displacements == null ? countsName : countsName + " and " + displacementsName,
          furthest,
          bufferName,
          buffer.count());
    }
  }

  /** The share of {@code whole} that is this rank's must be as long as {@code buffer}. */
  static void own(
      String call, Shares shares, MpiBuffer whole, int rank, String name, MpiBuffer buffer) {
    if (shares.counts[rank] * whole.datatype().byteSize() != buffer.byteSize()) {
      throw refuse(
          call,
          "counts[%d]=%d, but %s has count=%d",
          rank,
          shares.counts[rank],
          name,
          buffer.count());
    }
  }

  /** The count of one of so many equal shares. */
  static long each(String call, String name, MpiBuffer buffer, int shares) {
    if (shares == 0 ? buffer.count() > 0 : buffer.count() % shares != 0) {
      throw refuse(
          call,
          "%s has count=%d, which cannot be divided evenly among %d ranks",
          name,
          buffer.count(),
          shares);
    }
    return shares == 0 ? 0 : buffer.count() / shares;
  }

  /** Divides all of {@code buffer} equally. */
  static void equal(String call, String name, MpiBuffer buffer, Shares shares) {
    long each = each(call, name, buffer, shares.counts.length);
    if (buffer.count() > Integer.MAX_VALUE) {
      throw refuse(call, "%s has count=%d, which does not fit an int", name, buffer.count());
    }
    for (int i = 0; i < shares.counts.length; i++) {
      shares.counts[i] = (int) each;
      shares.displacements[i] = (int) (i * each);
    }
  }

  /** An empty share may have any displacement, even one beyond the buffer. */
  static List<MpiBuffer> slices(MpiBuffer buffer, Shares shares) {
    return IntStream.range(0, shares.counts.length)
        .mapToObj(
            i ->
                buffer.slice(shares.counts[i] == 0 ? 0 : shares.displacements[i], shares.counts[i]))
        .toList();
  }

  private static void copy(String call, String name, int @Nullable [] values, int[] target) {
    if (values == null) {
      throw refuse(call, "%s is null", name);
    }
    Arguments.entries(call, name, values.length, target.length, "ranks");
    System.arraycopy(values, 0, target, 0, target.length);
    for (int rank = 0; rank < target.length; rank++) {
      if (target[rank] < 0) {
        throw refuse(call, "%s[%d]=%d is negative", name, rank, target[rank]);
      }
    }
  }
}
