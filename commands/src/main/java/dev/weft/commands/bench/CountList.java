package dev.weft.commands.bench;

import java.util.List;
import java.util.Locale;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads {@code 8,4K,1M}, or {@code 8:4M} for a range in which each is twice the one before. The
 * result is ascending and has each count once. Exceptions carry a message for the user.
 */
public final class CountList {
  private static final Pattern COUNT = Pattern.compile("(\\d{1,10}) ?(?:([KMG])(?:I?B)?|B)?");

  /** The most that MPI's {@code int} counts hold, as a power of two. */
  private static final long LARGEST_SIZE = 1 << 30;

  private static final long MOST_RANKS = 1 << 20;

  private CountList() {}

  public static List<Long> sizes(String text) {
    return parse("--sizes", text, 0, LARGEST_SIZE, "8,4K,1M or 8:4M, up to 1G");
  }

  public static List<Integer> ranks(String text) {
    return parse("--ranks", text, 1, MOST_RANKS, "2,4,8 or 2:64").stream()
        .map(Math::toIntExact)
        .toList();
  }

  static List<Long> doubling(long first, long last) {
    SortedSet<Long> counts = new TreeSet<>();
    for (long count = first; count <= last; count = Math.max(1, 2 * count)) {
      counts.add(count);
    }
    return List.copyOf(counts);
  }

  private static List<Long> parse(
      String option, String text, long least, long most, String examples) {
    SortedSet<Long> counts = new TreeSet<>();
    for (String item : text.split(",", -1)) {
      String[] ends = item.split(":", 2);
      long first = count(ends[0]);
      long last = count(ends[ends.length - 1]);
      if (first < least || first > last || last > most) {
        throw new IllegalArgumentException(
            "%s: cannot use '%s'; write %s".formatted(option, item, examples));
      }
      counts.addAll(doubling(first, last));
    }
    return List.copyOf(counts);
  }

  /** Negative for what is no count. */
  private static long count(String text) {
    Matcher count = COUNT.matcher(text.strip().toUpperCase(Locale.ROOT));
    if (!count.matches()) {
      return -1;
    }
    int shift = count.group(2) == null ? 0 : 10 * (1 + "KMG".indexOf(count.group(2)));
    return Math.min(Long.parseLong(count.group(1)), 2 * LARGEST_SIZE) << shift;
  }
}
