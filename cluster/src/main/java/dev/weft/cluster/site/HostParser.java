package dev.weft.cluster.site;

import dev.weft.diagnose.report.HostNames;
import dev.weft.diagnose.report.Quote;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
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

  /** Older versions of Hydra join fields to the count with colons: {@code a:4:binding=user:0,2}. */
  private static final Pattern JOINED_FIELD = Pattern.compile(":(?=(?:binding|user|ifhn)=)");

  private static final Pattern PORT = Pattern.compile("[1-9]\\d{0,4}");

  private final Map<String, Integer> slots = new LinkedHashMap<>();
  private final Map<String, Map<String, String>> fields = new HashMap<>();
  private final Map<String, String> users = new HashMap<>();
  private final Set<String> excluded = new HashSet<>();

  private boolean namesAHost;
  private long allSlots;
  private long fromRanges;

  /** The hosts of one line, and whether it gives a count as {@code slots=4}. */
  record Row(List<String> names, boolean spellsOutSlots) {}

  Row add(String line) {
    String tidy =
        SPACED_SIGN.matcher(SPACES.matcher(line).replaceAll(" ")).replaceAll("$1").strip();
    tidy = JOINED_FIELD.matcher(tidy).replaceAll(" ");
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
      } else {
        String[] field = word.group().split("=", 2);
        names.forEach(host -> note(host, field[0].toLowerCase(Locale.ROOT), field[1]));
      }
    }
    return new Row(names, spellsOutSlots);
  }

  /** The subject is what a refusal calls the text. */
  HostList hosts(String subject) {
    UnaryOperator<String> login =
        host -> users.containsKey(host) ? users.get(host) + "@" + host : host;
    Map<String, Integer> counts = new LinkedHashMap<>();
    slots.forEach((host, count) -> counts.merge(login.apply(host), count, Integer::sum));
    Map<String, Map<String, String>> said = new HashMap<>();
    fields.forEach((host, own) -> said.put(login.apply(host), Map.copyOf(own)));
    HostList hosts = new HostList(counts, said, excluded);
    // Exclusions alone are taken from the allocation.
    if (hosts.isEmpty() && (excluded.isEmpty() || namesAHost)) {
      throw new IllegalArgumentException(subject + " names no host");
    }
    return hosts;
  }

  /** Other fields, such as {@code max_slots}, change nothing once weft has placed the ranks. */
  private void note(String host, String name, String value) {
    switch (name) {
      case "user", "username", "user-name", "user_name" -> {
        require(!host.contains("@") && NAME.matcher(value + "@h").matches(), value, "user name");
        users.put(host, value);
      }
      case "port", "binding" -> {
        boolean port = PORT.matcher(value).matches() && Integer.parseInt(value) < 1 << 16;
        require(name.equals("port") ? port : !value.isEmpty(), value, name);
        fields.computeIfAbsent(host, _ -> new HashMap<>()).put(name, value);
      }
      default -> {}
    }
  }

  private static void require(boolean valid, String text, String kind) {
    if (!valid) {
      throw new IllegalArgumentException(Quote.of(text) + " is not a " + kind);
    }
  }

  /** Returns the names that a count may follow: those that have none yet. */
  private List<String> addEntries(String word, List<String> names) {
    fromRanges += word.contains("[") ? HostNames.count(word) : 0;
    requireFewHosts(fromRanges);
    List<String> uncounted = new ArrayList<>();
    for (String text : HostNames.expand(word)) {
      boolean excludes = text.startsWith("^");
      Matcher entry = ENTRY.matcher(text.substring(excludes ? 1 : 0));
      require(
          entry.matches()
              && NAME.matcher(entry.group(1)).matches()
              && !NUMBER.matcher(entry.group(1)).matches(),
          text,
          "host name");
      namesAHost |= !excludes;
      if (excludes) {
        excluded.add(entry.group(1));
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
