package dev.weft.diagnose.probe;

import static java.util.Comparator.comparingLong;

import dev.weft.diagnose.detect.Check;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** From the links that were slow in most launches, to the hosts or the single links at fault. */
public final class SlowLinks implements Check {
  /** The share of a host's links that must be slow for the host to be the cause. */
  private static final double MOST_LINKS = 0.75;

  SlowLinks() {}

  /** The hosts that are to blame for their slow links. */
  public static Set<String> slowHosts(Facts facts) {
    return culprits(facts.all(MeasuredLink.class)).keySet();
  }

  @Override
  public List<Detection> inspect(Facts facts) {
    List<MeasuredLink> links = facts.all(MeasuredLink.class);
    List<MeasuredLink> sound = links.stream().filter(link -> !link.suspect()).toList();
    String others = sound.isEmpty() ? "" : "; sound links: " + figures(sound);
    Map<String, List<MeasuredLink>> culprits = culprits(links);
    List<Detection> detections = new ArrayList<>();
    culprits.forEach(
        (name, own) -> {
          List<MeasuredLink> slow = own.stream().filter(MeasuredLink::suspect).toList();
          String what = "%d of the %d links of %s: ".formatted(slow.size(), own.size(), name);
          detections.add(
              Detection.of("slow-host", alone(what + figures(slow) + others))
                  .with("name", name)
                  .on(List.of(name)));
        });
    List<MeasuredLink> open = new ArrayList<>();
    for (MeasuredLink link : links) {
      if (link.hosts().stream().anyMatch(culprits::containsKey)) {
        continue;
      }
      if (link.slow()) {
        String ends = String.join(" and ", link.hosts());
        String rule = link.busy() && link.launches() == 1 ? "slow-link-unconfirmed" : "slow-link";
        detections.add(
            Detection.of(rule, alone("between " + ends + ": " + figures(List.of(link)) + others))
                .with("ends", ends)
                .with("pair", String.join(",", link.hosts()))
                .on(link.hosts()));
      } else if (link.suspect()) {
        open.add(link);
      }
    }
    if (!open.isEmpty()) {
      String text = Wording.count(open.size(), "link") + " looked slow beyond those measured again";
      detections.add(
          Detection.of("links-unconfirmed", Evidence.of("links", text))
              .on(open.stream().flatMap(link -> link.hosts().stream()).distinct().toList()));
    }
    return detections;
  }

  /** Each with its links, less those to a host that was blamed before it. */
  private static Map<String, List<MeasuredLink>> culprits(List<MeasuredLink> links) {
    Map<String, List<MeasuredLink>> byHost = new TreeMap<>();
    for (MeasuredLink link : links) {
      link.hosts().forEach(host -> byHost.computeIfAbsent(host, _ -> new ArrayList<>()).add(link));
    }
    Map<String, List<MeasuredLink>> culprits = new LinkedHashMap<>();
    for (Optional<String> host = worst(byHost); host.isPresent(); host = worst(byHost)) {
      String name = host.get();
      culprits.put(name, byHost.remove(name));
      byHost.values().forEach(own -> own.removeIf(link -> link.hosts().contains(name)));
    }
    return culprits;
  }

  /** The host with most slow links, if they are nearly all that it has and more than one. */
  private static Optional<String> worst(Map<String, List<MeasuredLink>> byHost) {
    return byHost.entrySet().stream()
        .filter(host -> count(host.getValue(), MeasuredLink::slow) > 1)
        .filter(
            host ->
                count(host.getValue(), MeasuredLink::suspect)
                    >= MOST_LINKS * host.getValue().size())
        .max(comparingLong(host -> count(host.getValue(), MeasuredLink::suspect)))
        .map(Map.Entry::getKey);
  }

  private static long count(List<MeasuredLink> links, Predicate<MeasuredLink> marked) {
    return links.stream().filter(marked).count();
  }

  private static Evidence alone(String text) {
    return Evidence.of("links, measured alone", text);
  }

  private static String figures(List<MeasuredLink> links) {
    return "%s MB/s and %s us"
        .formatted(
            Rounding.rounded(Rounding.median(links, MeasuredLink::bandwidth)),
            Rounding.rounded(Rounding.median(links, MeasuredLink::latency)));
  }
}
