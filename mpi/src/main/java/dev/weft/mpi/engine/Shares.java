package dev.weft.mpi.engine;

/** How a buffer is divided among ranks, in elements. Valid for the length of one call. */
public final class Shares {
  public int[] counts = {};
  public int[] displacements = {};

  /** Makes room for so many shares, with any contents. */
  public Shares resize(int shares) {
    if (counts.length != shares) {
      counts = new int[shares];
      displacements = new int[shares];
    }
    return this;
  }

  public long total() {
    long total = 0;
    for (int count : counts) {
      total += count;
    }
    return total;
  }
}
