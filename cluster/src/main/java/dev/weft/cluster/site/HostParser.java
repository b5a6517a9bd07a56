package dev.weft.cluster.site;

import dev.weft.diagnose.report.HostNames;
import dev.weft.diagnose.report.Quote;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Adds up the slots of hosts, a line at a time, in the dialect of any MPI or scheduler. */
final class HostParser {
  /** A launcher hands names to ssh and a remote shell, so only plain ones may pass. */
  private static final Pattern NAME = Pattern.compile("(?:\\w[\\w.-]*@)?\\w[\\w.-]*");

  private static final Pattern ENTRY = Pattern.compile("(.+?)(?:[:*](\\d{1,6}))?");
  private static final String SLOTS = "(?i:slots?|cpus?|count|np)=";
  private static final Pattern COUNT = Pattern.compile("(" + SLOTS + ")?(\\d{1,6})");
  private static final Pattern OTHER_FIELD = Pattern.compile("(?!" + SLOTS + ")[a-zA-Z][\\w-]*=.*");

  private static final Pattern SPACES = Pattern.compile("[\\h\\p{Cf}]+");
  private static final Pattern SPACED_SIGN = Pattern.compile(" ?([=:,]) ?");
  private static final Pattern WORD = Pattern.compile("[^ ]+");

  /** A count that went astray, such as 2 or 2.0. An address has four parts. */
  private static final Pattern NUMBER = Pattern.compile("\\d+(?:\\.\\d*)?");

  /** Grid Engine puts a queue and a binding after the count, which would pass for two hosts. */
  private static final Pattern GRID_ENGINE =
      Pattern.compile("(\\S++ \\d++) [\\w.-]++@\\S++ (?!\\d++$)\\S++");

  private final Map<String, Integer> slots = new LinkedHashMap<>();

  private long allSlots;
  private long fromRanges;

  /** The hosts of one line, and whether it gives a count as {@code slots=4}. */
  record Row(List<String> names, boolean spellsOutSlots) {}

  Row add(String line) {
    String tidy =
        SPACED_SIGN.matcher(SPACES.matcher(line).replaceAll(" ")).replaceAll("$1").strip();
    Matcher gridEngine = GRID_ENGINE.matcher(tidy);
    List<String> names = new ArrayList<>();
    boolean spellsOutSlots = false;
    List<String> previous = List.of();
    for (Matcher word = WORD.matcher(gridEngine.matches() ? gridEngine.group(1) : tidy);
        word.find(); ) {
      Matcher count = COUNT.matcher(word.group());
      if (count.matches() && !previous.isEmpty()) {
        int further = Integer.parseInt(count.group(2)) - 1;
        spellsOutSlots |= count.group(1) != null;
        previous.forEach(host -> give(host, further));
        previous = List.of();
      } else if (names.isEmpty() || !OTHER_FIELD.matcher(word.group()).matches()) {
        previous = addEntries(word.group(), names);
      }
    }
    return new Row(names, spellsOutSlots);
  }

  /** The subject is what a refusal calls the text. */
  HostList hosts(String subject) {
    HostList hosts = new HostList(slots);
    if (hosts.isEmpty()) {
      throw new IllegalArgumentException(subject + " names no host");
    }
    return hosts;
  }

  /** Returns the names that a count may follow: those that have none yet. */
  private List<String> addEntries(String word, List<String> names) {
    fromRanges += word.contains("[") ? HostNames.count(word) : 0;
    requireFewHosts(fromRanges);
    List<String> uncounted = new ArrayList<>();
    for (String text : HostNames.expand(word)) {
      Matcher entry = ENTRY.matcher(text);
      if (!entry.matches()
          || !NAME.matcher(entry.group(1)).matches()
          || NUMBER.matcher(entry.group(1)).matches()) {
        throw new IllegalArgumentException(Quote.of(text) + " is not a host name");
      }
      names.add(entry.group(1));
      if (entry.group(2) == null) {
        give(entry.group(1), 1);
        uncounted.add(entry.group(1));
      } else {
        give(entry.group(1), Integer.parseInt(entry.group(2)));
      }
    }
    return uncounted;
  }

  private void give(String host, int count) {
    allSlots += count;
    HostList.requireFewSlots(allSlots);
    slots.merge(host, count, Integer::sum);
    requireFewHosts(slots.size());
  }

  private static void requireFewHosts(long hosts) {
    if (hosts > HostNames.MOST) {
      throw new IllegalArgumentException("there are more than " + HostNames.MOST + " hosts");
    }
  }
}
