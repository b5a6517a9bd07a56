package dev.weft.commands.bench;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.weft.commands.shared.results.MedianInterval;
import dev.weft.commands.shared.results.Result;
import dev.weft.commands.shared.results.RunContext.HostState;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.report.Evidence;
import dev.weft.ranks.bench.LinkSurvey;
import dev.weft.ranks.record.RankRecord;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;

/** Whether the ranks had cores to themselves. If not, timings show the scheduler and not MPI. */
public final class CoreContention {
  /** The share of its time that a rank may wait for a core. */
  static final double CALM = 0.1;

  static final String BUSY_LINKS = "links-cores-busy";

  private CoreContention() {}

  /** What is to be said of these launches. Those that timed nothing do not count. */
  public static Optional<Detection> trouble(List<BenchLaunch> launches) {
    List<BenchLaunch> timed = launches.stream().filter(BenchLaunch::isTimed).toList();
    return timed.stream()
        .flatMap(launch -> oversubscribed(launch.hosts()).stream())
        .findFirst()
        .or(() -> busy("bench-cores-busy", timed.stream().map(BenchLaunch::waited).toList()));
  }

  static Optional<Detection> busyLinks(List<BenchLaunch> launches) {
    return busy(
        BUSY_LINKS,
        launches.stream()
            .flatMap(launch -> launch.output().all(LinkSurvey.LINK).stream())
            .map(link -> link.number("waited"))
            .toList());
  }

  static Optional<Detection> oversubscribed(List<HostState> hosts) {
    List<HostState> crowded =
        hosts.stream().filter(host -> host.cpus() > 0 && host.ranks() > host.cpus()).toList();
    return crowded.stream()
        .findFirst()
        .map(
            host ->
                Detection.of(
                        "bench-oversubscribed",
                        Evidence.of(
                            host.name(),
                            "%d ranks may use %d CPUs between them"
                                .formatted(host.ranks(), host.cpus())))
                    .on(crowded.stream().map(HostState::name).toList()));
  }

  /** One disturbed launch widens an interval; it takes more to move the median. */
  static Optional<Detection> busy(String rule, List<Double> waited) {
    double usual = waited.isEmpty() ? 0 : MedianInterval.of(waited).median();
    String text =
        "a rank waited for a core during %d%% of its timed loops"
            .formatted(Math.round(100 * usual));
    return Optional.of(Detection.of(rule, Evidence.of("/proc/thread-self/schedstat", text)))
        .filter(_ -> usual > CALM);
  }

  /** From each rank's record of its place, in the order of the ranks. */
  static List<HostState> hosts(List<RankRecord> places) {
    return places.stream()
        .sorted(comparingLong(place -> place.integer("rank")))
        .collect(groupingBy(place -> place.text("host"), LinkedHashMap::new, toList()))
        .values()
        .stream()
        .map(CoreContention::host)
        .toList();
  }

  private static HostState host(List<RankRecord> ranks) {
    List<String> bindings = ranks.stream().map(rank -> rank.text("cpus")).toList();
    BitSet cpus = new BitSet();
    for (String range : String.join(",", bindings).split(",", -1)) {
      if (range.matches("\\d{1,5}(-\\d{1,5})?")) {
        String[] ends = range.split("-", -1);
        cpus.set(Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1]) + 1);
      }
    }
    RankRecord first = ranks.getFirst();
    return new HostState(
        first.text("host"),
        ranks.size(),
        cpus.cardinality(),
        bindings,
        first.number("load"),
        Result.rounded(first.number("memory") / BenchLaunch.MIB));
  }
}
