package dev.weft.diagnose.settings;

import dev.weft.diagnose.facts.NodeCount;
import dev.weft.diagnose.facts.Observed;
import dev.weft.diagnose.log.Line;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.HostNames;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.GuardedPattern;
import dev.weft.diagnose.stack.StackPatterns;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.regex.MatchResult;

/** Puts a route together from the lines in which the layers name their choices. */
final class DebugLines {
  private static final List<Medium> FARTHEST_FIRST =
      List.of(Medium.RDMA, Medium.TCP, Medium.OTHER, Medium.SHM);

  /** One job uses several of these side by side; of any other layer it has one. */
  private static final Set<String> SHARED = Set.of("btl", "ucx");

  private final List<StackPatterns.RouteLine> routeLines =
      MpiStacks.all().stream()
          .flatMap(one -> one.patterns().routeLines().stream())
          .distinct()
          .toList();
  private final List<GuardedPattern> rankHosts =
      MpiStacks.all().stream().flatMap(one -> one.patterns().rankHosts().stream()).toList();

  private final SequencedMap<Route, Evidence> parts = new LinkedHashMap<>();
  private final SequencedMap<String, Evidence> hosts = new LinkedHashMap<>();

  void read(Line line, String lowerCase) {
    for (StackPatterns.RouteLine routeLine : routeLines) {
      Optional<MatchResult> found = routeLine.pattern().in(line.text(), lowerCase);
      Route part = found.isPresent() ? routeLine.meaning().apply(found.get()) : null;
      if (part != null && !part.layers().isEmpty()) {
        parts.putLast(part, parts.getOrDefault(part, line.quote()));
      }
    }
    for (GuardedPattern pattern : rankHosts) {
      Optional<MatchResult> found = pattern.in(line.text(), lowerCase);
      if (found.isPresent()) {
        hosts.putIfAbsent(HostNames.plain(found.get().group(1)), line.quote());
      }
    }
  }

  /** A paste may be cut short, so one host's name does not show that there was no other. */
  Optional<NodeCount> nodes() {
    return hosts.size() > 1
        ? Optional.of(new NodeCount(hosts.size(), hosts.lastEntry().getValue()))
        : Optional.empty();
  }

  /**
   * The route. A library opens its network even on one node, so the medium is claimed only where
   * the number of nodes, 0 for unknown, bears it out.
   */
  Optional<Observed> observed(int nodes) {
    // Where a text holds several runs, the last choice counts.
    Map<String, String> choices = new HashMap<>();
    parts
        .keySet()
        .forEach(part -> choices.put(kind(part.layers().getLast()), part.layers().getLast()));
    choices.keySet().removeAll(SHARED);
    List<Route> current =
        parts.keySet().stream()
            .filter(
                part ->
                    part.layers().stream()
                        .allMatch(layer -> choices.getOrDefault(kind(layer), layer).equals(layer)))
            .toList();
    if (current.isEmpty()) {
      return Optional.empty();
    }
    Medium farthest =
        FARTHEST_FIRST.stream()
            .filter(medium -> current.stream().anyMatch(part -> part.medium() == medium))
            .findFirst()
            .orElse(Medium.UNKNOWN);
    List<Route> carriers = current.stream().filter(part -> part.medium() == farthest).toList();
    boolean namesDevices = carriers.stream().anyMatch(part -> !part.devices().isEmpty());
    boolean holds = farthest == Medium.SHM ? nodes == 1 : nodes > 1 || namesDevices;
    Route route =
        new Route(
            holds ? farthest : Medium.UNKNOWN,
            carriers.stream().flatMap(part -> part.devices().stream()).distinct().sorted().toList(),
            current.stream()
                .filter(part -> part.medium() == farthest || part.medium() == Medium.UNKNOWN)
                .flatMap(part -> part.layers().stream())
                .distinct()
                .sorted(Comparator.comparingInt(DebugLines::depth))
                .toList());
    return Optional.of(new Observed(route, Objects.requireNonNull(parts.get(carriers.getFirst()))));
  }

  private static String kind(String layer) {
    return layer.substring(0, layer.indexOf(' '));
  }

  private static int depth(String layer) {
    return List.of("fabric", "netmod", "pml", "mtl", "btl", "provider", "ucx").indexOf(kind(layer));
  }
}
