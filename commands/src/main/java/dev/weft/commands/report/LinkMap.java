package dev.weft.commands.report;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;
import static java.util.Comparator.naturalOrder;

import dev.weft.commands.shared.results.Result;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The links of one run, as a square of hosts.
 *
 * @param hosts of a large run, those at the ends of its slowest links
 * @param allHosts how many the run had
 * @param fastest in MB/s
 */
public record LinkMap(
    String source,
    List<String> hosts,
    int allHosts,
    double fastest,
    Map<List<String>, Result> links) {
  private static final int MOST_HOSTS = 32;

  public static List<LinkMap> of(Digest digest) {
    return digest.sources().stream().map(LinkMap::of).flatMap(Optional::stream).toList();
  }

  private static Optional<LinkMap> of(ToolRun source) {
    List<Result> slowestFirst =
        source.run().results().stream()
            .filter(result -> result.hosts().size() == 2)
            .sorted(comparingDouble(Result::median))
            .toList();
    if (slowestFirst.isEmpty()) {
      return Optional.empty();
    }
    Map<List<String>, Result> links = new HashMap<>();
    for (Result link : slowestFirst) {
      links.putIfAbsent(link.hosts(), link);
      links.putIfAbsent(link.hosts().reversed(), link);
    }
    List<String> all =
        slowestFirst.stream().flatMap(link -> link.hosts().stream()).distinct().toList();
    List<String> shown =
        all.stream()
            .limit(MOST_HOSTS)
            .sorted(comparingInt(String::length).thenComparing(naturalOrder()))
            .toList();
    return Optional.of(
        new LinkMap(source.name(), shown, all.size(), slowestFirst.getLast().median(), links));
  }

  /** Empty where the pair was not measured. */
  public Optional<Result> between(String one, String other) {
    return Optional.ofNullable(links.get(List.of(one, other)));
  }
}
