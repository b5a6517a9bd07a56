package dev.weft.diagnose.report;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Host lists as schedulers write them: {@code node[003,017-020],login1}. */
public final class HostNames {
  /** More than any machine has; it stops a mistyped range from filling the memory. */
  public static final int MOST = 200_000;

  private static final Pattern NUMBERED = Pattern.compile("([^.]*?)(\\d{1,9})(\\D*|\\..*)");

  private HostNames() {}

  private record Family(String prefix, String suffix) {}

  /** Folds names that differ only in their last number. */
  public static String fold(Collection<String> hosts) {
    Map<Family, TreeSet<String>> families =
        new TreeMap<>(Comparator.comparing(Family::prefix).thenComparing(Family::suffix));
    Comparator<String> byNumber =
        Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());
    TreeSet<String> folded = new TreeSet<>();
    for (String host : hosts) {
      Matcher name = NUMBERED.matcher(host);
      if (name.matches() && !name.group(1).isEmpty()) {
        families
            .computeIfAbsent(new Family(name.group(1), name.group(3)), _ -> new TreeSet<>(byNumber))
            .add(name.group(2));
      } else {
        folded.add(host);
      }
    }
    families.forEach(
        (family, numbers) -> folded.add(family.prefix + ranges(numbers) + family.suffix));
    return String.join(",", folded);
  }

  /** Like {@link #fold}, but a list that is longer than {@code width} ends with its count. */
  public static String brief(Collection<String> hosts, int width) {
    String folded = fold(hosts);
    if (folded.length() <= width) {
      return folded;
    }
    String count = ",... (" + hosts.size() + " hosts)";
    int cut = folded.lastIndexOf(',', Math.max(0, width - count.length()));
    return cut < 0 ? hosts.size() + " hosts" : folded.substring(0, cut) + count;
  }

  private static String ranges(SortedSet<String> numbers) {
    if (numbers.size() == 1) {
      return numbers.first();
    }
    StringJoiner ranges = new StringJoiner(",", "[", "]");
    List<String> sorted = List.copyOf(numbers);
    for (int first = 0, last = 0; first < sorted.size(); first = ++last) {
      String start = sorted.get(first);
      while (last + 1 < sorted.size()
          && sorted.get(last + 1).equals(padded(Long.parseLong(sorted.get(last)) + 1, start))) {
        last++;
      }
      ranges.add(last == first ? start : start + "-" + sorted.get(last));
    }
    return ranges.toString();
  }

  static String padded(long number, String like) {
    String digits = Long.toString(number);
    return "0".repeat(Math.max(0, like.length() - digits.length())) + digits;
  }

  /** Without the user and the domain, by which a launcher and a kernel may differ. */
  public static String plain(String host) {
    return host.substring(host.lastIndexOf('@') + 1).split("\\.(?![\\d.]*$)", 2)[0];
  }

  /**
   * The names in a list, in its order.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static List<String> expand(String list) {
    return NamePattern.in(list).stream().flatMap(NamePattern::names).toList();
  }

  /** How many names {@link #expand} gives, without making them. */
  public static int count(String list) {
    return NamePattern.in(list).stream().mapToInt(NamePattern::size).sum();
  }
}
