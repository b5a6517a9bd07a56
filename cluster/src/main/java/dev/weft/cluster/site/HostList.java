package dev.weft.cluster.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weft.diagnose.log.TextInput;
import dev.weft.diagnose.report.HostNames;
import dev.weft.diagnose.report.Quote;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * The hosts that ranks may start on.
 *
 * @param slots how many ranks each takes, in the order given; empty for this host alone
 * @param fields what else a file says of a host that bears on the job: {@code port}, {@code
 *     binding}
 * @param excluded the hosts that are to get no rank, whoever else names them
 */
public record HostList(
    Map<String, Integer> slots, Map<String, Map<String, String>> fields, Set<String> excluded) {
  public static final HostList NONE = new HostList(Map.of());

  /** More than any machine has hardware threads. */
  private static final int MOST_SLOTS = 4_000_000;

  private static final int LARGEST_FILE = 16 << 20;

  public HostList {
    requireFewSlots(slots.values().stream().mapToLong(Integer::longValue).sum());
    slots = new LinkedHashMap<>(slots);
    slots.values().removeIf(count -> count <= 0);
    Set<String> unwanted = excluded.stream().map(HostNames::plain).collect(Collectors.toSet());
    if (!unwanted.isEmpty()) {
      slots.keySet().removeIf(name -> unwanted.contains(HostNames.plain(name)));
    }
    slots = Collections.unmodifiableMap(slots);
    fields = Map.copyOf(fields);
    excluded = Set.copyOf(excluded);
  }

  public HostList(Map<String, Integer> slots) {
    this(slots, Map.of(), Set.of());
  }

  /** The hosts of both, with their slots added up. */
  public HostList and(HostList other) {
    Map<String, Integer> all = new LinkedHashMap<>(slots);
    other.slots.forEach((host, count) -> all.merge(host, count, Integer::sum));
    Map<String, Map<String, String>> allFields = new HashMap<>(fields);
    allFields.putAll(other.fields);
    Set<String> unwanted = new HashSet<>(excluded);
    unwanted.addAll(other.excluded);
    return new HostList(all, allFields, unwanted);
  }

  public Map<String, String> fieldsOf(String host) {
    return fields.getOrDefault(host, Map.of());
  }

  /**
   * Reads {@code a,b}, {@code a:4,b:4} or {@code node[01-16]}.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static HostList parse(String text) {
    HostParser parser = new HostParser();
    parser.add(text);
    return parser.hosts(Quote.of(text));
  }

  /**
   * Reads a user's host file, in the form of any MPI or scheduler: {@code a slots=4}, {@code a:4},
   * {@code a 4}, or a name once for each slot.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static HostList read(Path file) {
    return open(file, Captions::refuse);
  }

  /** Like {@link #read(Path)}, for UTF-8 that is open already. */
  public static HostList read(String name, InputStream in) throws IOException {
    return rows(name, in, Captions::refuse);
  }

  /** A file of a scheduler's, or one that a launcher reads, holds hosts alone. */
  public static HostList allocated(String file) {
    return open(Path.of(file), _ -> {});
  }

  private static HostList open(Path file, Consumer<HostParser.Row> check) {
    try (InputStream in = TextInput.open(file)) {
      return rows(file.toString(), in, check);
    } catch (IOException e) {
      throw new IllegalArgumentException(file + ": " + TextInput.reason(e), e);
    }
  }

  private static HostList rows(String name, InputStream in, Consumer<HostParser.Row> check)
      throws IOException {
    String text = new String(TextInput.limited(in, LARGEST_FILE).readAllBytes(), UTF_8);
    HostParser parser = new HostParser();
    Iterator<String> lines = text.lines().iterator();
    for (int number = 1; lines.hasNext(); number++) {
      try {
        check.accept(parser.add(lines.next().split("#", 2)[0]));
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(name + ":" + number + ": " + e.getMessage(), e);
      }
    }
    return parser.hosts(name + ": it");
  }

  public List<String> names() {
    return List.copyOf(slots.keySet());
  }

  public boolean isEmpty() {
    return slots.isEmpty();
  }

  /** Each name once for each of its slots. */
  public List<String> eachSlot() {
    return slots.entrySet().stream()
        .flatMap(host -> Collections.nCopies(host.getValue(), host.getKey()).stream())
        .toList();
  }

  static void requireFewSlots(long slots) {
    if (slots > MOST_SLOTS) {
      throw new IllegalArgumentException("the hosts have more than " + MOST_SLOTS + " slots");
    }
  }
}
