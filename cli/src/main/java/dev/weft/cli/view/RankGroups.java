package dev.weft.cli.view;

/**
 * The ranks of a job in runs of equal length, few enough to draw.
 *
 * @param size of the world
 * @param each a power of two
 */
record RankGroups(int size, int each) {
  private static final int MOST_LABELS = 8;

  static RankGroups of(int size, int most) {
    return new RankGroups(size, powerOfTwoFrom(Math.ceilDiv(size, most)));
  }

  private static int powerOfTwoFrom(int least) {
    return least <= 1 ? 1 : 2 * Integer.highestOneBit(least - 1);
  }

  int count() {
    return Math.ceilDiv(size, each);
  }

  int of(int rank) {
    return rank / each;
  }

  /** On an axis: its first rank, or nothing where labels would collide. */
  String label(int group) {
    int stride = size <= 2 * MOST_LABELS ? 1 : powerOfTwoFrom(Math.ceilDiv(count(), MOST_LABELS));
    return group % stride == 0 ? Integer.toString(group * each) : "";
  }

  /** {@code rank 3} or {@code ranks 64-127}. */
  String name(int group) {
    int first = group * each;
    int last = first + Math.min(each, size - first) - 1;
    return first == last ? "rank " + first : "ranks " + first + "-" + last;
  }
}
