package dev.weft.commands.report;

import static java.util.Comparator.comparingDouble;

import dev.weft.commands.shared.results.MedianInterval;
import dev.weft.commands.shared.results.Result;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.probe.MeasuredLink;
import dev.weft.diagnose.probe.ProbeExchange;
import dev.weft.diagnose.probe.SlowLinks;
import dev.weft.diagnose.report.Route;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds each host's slowest link: of the survey if there was one, and else of the probe. */
final class HostLinks {
  private record Measured(
      List<String> ends,
      @Nullable Route route,
      double bandwidth,
      double latency,
      boolean low,
      boolean busy) {}

  private final Map<String, List<Measured>> byHost = new HashMap<>();
  private final Map<String, List<HostAdapter>> adapters;
  private final Set<String> slowHosts;
  private final @Nullable Double median;

  HostLinks(Facts facts, Map<String, List<HostAdapter>> adapters) {
    this.adapters = adapters;
    slowHosts = SlowLinks.slowHosts(facts);
    List<Measured> all = measured(facts);
    for (Measured link : all) {
      link.ends.forEach(end -> byHost.computeIfAbsent(end, _ -> new ArrayList<>()).add(link));
    }
    median =
        all.size() < 2
            ? null
            : Result.rounded(
                MedianInterval.of(all.stream().map(Measured::bandwidth).toList()).median());
  }

  private static List<Measured> measured(Facts facts) {
    List<MeasuredLink> surveyed = facts.all(MeasuredLink.class);
    if (surveyed.isEmpty()) {
      return facts.all(ProbeExchange.class).stream()
          .filter(ProbeExchange::betweenHosts)
          .map(e -> new Measured(e.hosts(), e.route(), e.bandwidth(), e.latency(), false, e.busy()))
          .toList();
    }
    return surveyed.stream()
        .map(
            l ->
                new Measured(
                    l.hosts(), l.route(), l.bandwidth(), l.latency(), l.suspect(), l.busy()))
        .toList();
  }

  /** A link to a host that is itself slow says nothing about this one, and counts last. */
  Optional<HostRow.Link> slowestOf(String host) {
    List<Measured> own = byHost.getOrDefault(host, List.of());
    List<Measured> telling =
        own.stream().filter(link -> !slowHosts.contains(farEnd(link, host))).toList();
    return (telling.isEmpty() ? own : telling)
        .stream()
            .min(comparingDouble(Measured::bandwidth))
            .map(
                link ->
                    new HostRow.Link(
                        farEnd(link, host),
                        Result.rounded(link.bandwidth),
                        Result.rounded(link.latency),
                        link.route,
                        median,
                        rating(link),
                        link.low,
                        link.busy));
  }

  private static String farEnd(Measured link, String host) {
    return link.ends.getFirst().equals(host) ? link.ends.getLast() : link.ends.getFirst();
  }

  /** At the weaker end, the sum of the devices that carried the data. */
  private @Nullable Double rating(Measured link) {
    List<String> devices = link.route == null ? List.of() : link.route.devices();
    double gigabits =
        link.ends.stream().mapToDouble(end -> gigabits(end, devices)).min().orElseThrow();
    return gigabits > 0 ? gigabits * 1e3 / 8 : null;
  }

  /** 0 unless each of them has a rating. */
  private double gigabits(String host, List<String> devices) {
    List<HostAdapter> used =
        adapters.getOrDefault(host, List.of()).stream()
            .filter(adapter -> adapter.up() && adapter.isAmong(devices))
            .toList();
    List<Double> rated = used.stream().map(HostAdapter::gigabits).filter(Objects::nonNull).toList();
    return rated.size() < used.size() ? 0 : rated.stream().reduce(0.0, Double::sum);
  }
}
