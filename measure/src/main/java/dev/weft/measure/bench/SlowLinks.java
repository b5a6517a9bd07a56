package dev.weft.measure.bench;

import static java.util.Comparator.comparingDouble;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.report.Evidence;
import dev.weft.measure.results.Interval;
import dev.weft.measure.results.Result;
import dev.weft.ranks.bench.Suspects;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/** From the links that were slow in most launches, to the hosts or the single links at fault. */
final class SlowLinks {
  /** The share of a host's links that must be slow for the host to be the cause. */
  private static final double MOST_LINKS = 0.75;

  private SlowLinks() {}

  /** Of the results of {@code links}, which were perhaps measured on busy cores. */
  static List<Detection> in(List<Result> links, boolean busy) {
    List<Result> sound = links.stream().filter(link -> !is(link, "suspect")).toList();
    List<Result> rest = new ArrayList<>(links);
    List<Detection> detections = new ArrayList<>();
    for (Optional<String> host = culprit(rest); host.isPresent(); host = culprit(rest)) {
      String name = host.get();
      List<Result> own = rest.stream().filter(link -> link.hosts().contains(name)).toList();
      rest.removeAll(own);
      List<Result> slow = own.stream().filter(link -> is(link, "suspect")).toList();
      String what = "%d of the %d links of %s: ".formatted(slow.size(), own.size(), name);
      detections.add(
          Detection.of("slow-host", evidence(what, slow, sound))
              .with("name", name)
              .on(List.of(name)));
    }
    for (Result link : rest) {
      if (is(link, "slow")) {
        String ends = String.join(" and ", link.hosts());
        String rule = busy && link.samples().size() == 1 ? "slow-link-unconfirmed" : "slow-link";
        detections.add(
            Detection.of(rule, evidence("between " + ends + ": ", List.of(link), sound))
                .with("ends", ends)
                .with("pair", String.join(",", link.hosts()))
                .on(link.hosts()));
      }
    }
    long open = rest.stream().filter(link -> is(link, "suspect") && !is(link, "slow")).count();
    if (open > 0) {
      String text =
          "%d links were not among the %d that are measured again".formatted(open, Suspects.MOST);
      detections.add(Detection.of("links-unconfirmed", Evidence.of("links", text)));
    }
    return detections;
  }

  /** A majority of the launches decides. */
  private static boolean is(Result link, String mark) {
    return link.extra().getOrDefault(mark, 0.0) > 0.5;
  }

  /** The host with most slow links, if they are nearly all that it has and more than one. */
  private static Optional<String> culprit(List<Result> links) {
    Map<String, List<Result>> byHost = new TreeMap<>();
    for (Result link : links) {
      link.hosts().forEach(host -> byHost.computeIfAbsent(host, _ -> new ArrayList<>()).add(link));
    }
    return byHost.entrySet().stream()
        .filter(host -> count(host.getValue(), "slow") > 1)
        .filter(host -> count(host.getValue(), "suspect") >= MOST_LINKS * host.getValue().size())
        .max(comparingDouble(host -> count(host.getValue(), "suspect")))
        .map(Map.Entry::getKey);
  }

  private static long count(List<Result> links, String mark) {
    return links.stream().filter(link -> is(link, mark)).count();
  }

  private static Evidence evidence(String what, List<Result> slow, List<Result> sound) {
    return Evidence.of(
        "links, measured alone",
        what + figures(slow) + (sound.isEmpty() ? "" : "; sound links: " + figures(sound)));
  }

  static String figures(List<Result> links) {
    return "%s MB/s and %s us"
        .formatted(
            Figures.of(median(links, Result::median)),
            Figures.of(median(links, link -> link.extra().getOrDefault("latency", 0.0))));
  }

  private static double median(List<Result> links, ToDoubleFunction<Result> measure) {
    return Interval.of(links.stream().mapToDouble(measure).boxed().toList()).median();
  }
}
