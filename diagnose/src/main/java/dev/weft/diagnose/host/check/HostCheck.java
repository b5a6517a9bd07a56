package dev.weft.diagnose.host.check;

import dev.weft.diagnose.detect.Check;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.report.Evidence;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A check that looks at one host at a time. What many hosts share is said once. */
interface HostCheck extends Check {
  int MOST_QUOTES = 3;

  List<Detection> inspect(Host host, Facts job);

  @Override
  default List<Detection> inspect(Facts facts) {
    Map<String, List<Detection>> byRule = new LinkedHashMap<>();
    for (Host host : facts.hosts()) {
      for (Detection detection : inspect(host, facts)) {
        byRule
            .computeIfAbsent(detection.rule(), _ -> new ArrayList<>())
            .add(detection.on(List.of(host.name())));
      }
    }
    return byRule.values().stream().map(alike -> merge(alike, facts.hosts().size() > 1)).toList();
  }

  /**
   * Whether the host is known only from output that someone pasted. Nothing harmless is said about
   * such a host, because a few lines of a tool must not pass for an all-clear.
   */
  static boolean pasted(Host host) {
    return host.name().isEmpty();
  }

  /** Whether the host's network cannot matter: its owner asks about a job that never left it. */
  static boolean offTopic(Host host, Facts job) {
    return pasted(host) && job.nodes().equals(Optional.of(1));
  }

  private static Detection merge(List<Detection> alike, boolean nameHosts) {
    Map<String, Evidence> quotes = new LinkedHashMap<>();
    for (Detection detection : alike) {
      String host =
          nameHosts && !detection.hosts().isEmpty() ? detection.hosts().getFirst() + ":" : "";
      for (Evidence evidence : detection.evidence()) {
        if (quotes.size() < MOST_QUOTES) {
          quotes.putIfAbsent(
              evidence.text(),
              new Evidence(host + evidence.source(), evidence.line(), evidence.text()));
        }
      }
    }
    Detection first = alike.getFirst();
    return new Detection(
        first.rule(),
        List.copyOf(quotes.values()),
        first.values(),
        alike.stream().flatMap(one -> one.hosts().stream()).distinct().toList(),
        first.fixes());
  }
}
