package dev.weft.diagnose.report;

import java.util.BitSet;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Numbers and sets of ranks, as findings say them. */
public final class Wording {
  private static final int MOST_RANGES = 4;

  private Wording() {}

  public static String number(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  /** {@code 1 rank}, {@code 1,000 ranks}. */
  public static String count(long number, String thing) {
    return number(number) + " " + thing + (number == 1 ? "" : "s");
  }

  /** {@code 4.5%}, {@code 45%}. */
  public static String percent(double share) {
    return String.format(Locale.ROOT, share < 0.0995 ? "%.1f%%" : "%.0f%%", 100 * share);
  }

  public static String ranks(IntStream ranks) {
    BitSet set = ranks.collect(BitSet::new, BitSet::set, BitSet::or);
    return ranks(set);
  }

  /** {@code rank 3}, {@code ranks 0-7,9}, or {@code 500 ranks (0,2,4,6,...)}. */
  public static String ranks(BitSet ranks) {
    StringJoiner ranges = new StringJoiner(",");
    int start = ranks.nextSetBit(0);
    for (int shown = 0; start >= 0 && shown < MOST_RANGES; shown++) {
      int end = ranks.nextClearBit(start);
      ranges.add(end - start == 1 ? Integer.toString(start) : start + "-" + (end - 1));
      start = ranks.nextSetBit(end);
    }
    if (start >= 0) {
      return count(ranks.cardinality(), "rank") + " (" + ranges.add("...") + ")";
    }
    return (ranks.cardinality() == 1 ? "rank " : "ranks ") + ranges;
  }
}
