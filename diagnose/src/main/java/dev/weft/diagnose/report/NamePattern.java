package dev.weft.diagnose.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * One entry of a host list: {@code rack[1-2]-node[01-04,07].ib}.
 *
 * @param ending what follows the last bracket
 */
record NamePattern(List<Bracket> brackets, String ending) {
  /** A name in the DNS has 253 characters at most, and a user and a count may stand around it. */
  private static final int LONGEST = 300;

  private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:-(\\d{1,9}))?");

  /** The numbers in a pair of brackets, and the text before them. */
  private record Bracket(String lead, List<Range> ranges) {
    long size() {
      return ranges.stream().mapToLong(Range::size).sum();
    }

    int width() {
      return lead.length() + ranges.stream().mapToInt(Range::width).max().orElse(0);
    }

    Stream<String> after(String head) {
      return ranges.stream().flatMap(Range::numbers).map(number -> head + lead + number);
    }
  }

  /** The first number stays text, because its zeros set the width of all. */
  private record Range(String first, long last) {
    long size() {
      return last - Long.parseLong(first) + 1;
    }

    int width() {
      return HostNames.padded(last, first).length();
    }

    Stream<String> numbers() {
      return LongStream.rangeClosed(Long.parseLong(first), last)
          .mapToObj(number -> HostNames.padded(number, first));
    }
  }

  /** The entries between the commas that stand outside brackets. */
  static List<NamePattern> in(String list) {
    List<NamePattern> entries = new ArrayList<>();
    long hosts = 0;
    int start = 0;
    boolean inBrackets = false;
    for (int at = 0; at <= list.length(); at++) {
      char c = at < list.length() ? list.charAt(at) : ',';
      inBrackets = at < list.length() && (c == '[' || (inBrackets && c != ']'));
      if (c == ',' && !inBrackets) {
        String entry = list.substring(start, at).strip();
        if (!entry.isEmpty()) {
          entries.add(of(entry));
          hosts += entries.getLast().size();
          requireFew(hosts, list);
        }
        start = at + 1;
      }
    }
    return entries;
  }

  int size() {
    return (int) brackets.stream().mapToLong(Bracket::size).reduce(1, Math::multiplyExact);
  }

  Stream<String> names() {
    List<String> heads = List.of("");
    for (Bracket bracket : brackets) {
      heads = heads.stream().flatMap(bracket::after).toList();
    }
    return heads.stream().map(head -> head + ending);
  }

  private static NamePattern of(String entry) {
    List<Bracket> brackets = new ArrayList<>();
    long hosts = 1;
    int width = 0;
    int at = 0;
    for (int open = entry.indexOf('['); open >= 0; open = entry.indexOf('[', at)) {
      int close = entry.indexOf(']', at);
      require(close >= 0, entry, "lacks a ]");
      require(close > open, entry, "lacks a [");
      Bracket bracket =
          new Bracket(entry.substring(at, open), ranges(entry.substring(open + 1, close), entry));
      brackets.add(bracket);
      hosts *= bracket.size();
      width += bracket.width();
      requireFew(hosts, entry);
      requireShort(width, entry);
      at = close + 1;
    }
    String ending = entry.substring(at);
    require(!ending.contains("]"), entry, "lacks a [");
    requireShort(width + ending.length(), entry);
    return new NamePattern(brackets, ending);
  }

  private static List<Range> ranges(String texts, String entry) {
    List<Range> ranges = new ArrayList<>();
    long hosts = 0;
    for (String text : texts.split(",", HostNames.MOST + 1)) {
      requireFew(hosts + 1, entry);
      Matcher ends = RANGE.matcher(text.strip());
      if (!ends.matches()) {
        throw refusal(text, "in " + Quote.of(entry) + " is not a range");
      }
      String last = Objects.requireNonNullElse(ends.group(2), ends.group(1));
      ranges.add(new Range(ends.group(1), Long.parseLong(last)));
      if (ranges.getLast().size() < 1) {
        throw refusal(text, "in " + Quote.of(entry) + " runs backwards");
      }
      hosts += ranges.getLast().size();
    }
    return ranges;
  }

  private static void requireFew(long hosts, String text) {
    require(hosts <= HostNames.MOST, text, "names more than " + HostNames.MOST + " hosts");
  }

  private static void requireShort(int width, String entry) {
    require(width <= LONGEST, entry, "is longer than a host name can be");
  }

  private static void require(boolean holds, String text, String fault) {
    if (!holds) {
      throw refusal(text, fault);
    }
  }

  private static IllegalArgumentException refusal(String text, String fault) {
    return new IllegalArgumentException(Quote.of(text) + " " + fault);
  }
}
