package dev.weft.diagnose.probe;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;

import dev.weft.diagnose.detect.Check;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.host.CpuAndMemory;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Wording;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Holds each host's memory bandwidth against that of its peers: the hosts with the same model of
 * processor, on which as many threads ran.
 */
public final class SlowMemory implements Check {
  private static final double LEAST_SHARE = 0.8;

  /**
   * A host's best measurement.
   *
   * @param peers the median of the host and its peers, in MB/s; null where it has none
   */
  public record AmongPeers(MemoryBandwidth own, @Nullable Double peers) {
    /** Of the peers' bandwidth; 1 where there are none. */
    double share() {
      return peers == null ? 1 : own.bandwidth() / peers;
    }

    public boolean isLow() {
      return share() < LEAST_SHARE;
    }
  }

  SlowMemory() {}

  /** For each host that was measured, by its name. */
  public static Map<String, AmongPeers> byHost(Facts facts) {
    Map<String, MemoryBandwidth> best = new HashMap<>();
    facts
        .all(MemoryBandwidth.class)
        .forEach(one -> best.merge(one.host(), one, MemoryBandwidth::orBetter));
    Map<String, String> models = new HashMap<>();
    facts
        .hosts()
        .forEach(
            host ->
                models.put(
                    host.name(),
                    host.find(CpuAndMemory.class).map(CpuAndMemory::cpuModel).orElse("")));
    Map<String, AmongPeers> all = new TreeMap<>();
    for (List<MemoryBandwidth> alike :
        best.values().stream()
            .collect(groupingBy(one -> List.of(models.getOrDefault(one.host(), ""), one.threads())))
            .values()) {
      Double peers = alike.size() < 2 ? null : Rounding.median(alike, MemoryBandwidth::bandwidth);
      alike.forEach(one -> all.put(one.host(), new AmongPeers(one, peers)));
    }
    return all;
  }

  @Override
  public List<Detection> inspect(Facts facts) {
    return byHost(facts).values().stream()
        .filter(AmongPeers::isLow)
        .sorted(comparingDouble(AmongPeers::share))
        .map(SlowMemory::detection)
        .toList();
  }

  private static Detection detection(AmongPeers low) {
    MemoryBandwidth own = low.own();
    String text =
        "%s MB/s with %s; its peers: %s MB/s"
            .formatted(
                Rounding.rounded(own.bandwidth()),
                Wording.count(own.threads(), "thread"),
                Rounding.rounded(low.peers() == null ? own.bandwidth() : low.peers()));
    return Detection.of(
            own.busy() ? "slow-memory-unconfirmed" : "slow-memory",
            Evidence.of("triad on " + own.host(), text))
        .with("name", own.host())
        .with("share", Wording.percent(low.share()))
        .on(List.of(own.host()));
  }
}
