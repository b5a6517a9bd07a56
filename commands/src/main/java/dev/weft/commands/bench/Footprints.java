package dev.weft.commands.bench;

import static java.util.stream.Collectors.groupingBy;

import dev.weft.commands.shared.results.Sample;
import dev.weft.commands.shared.results.Unit;
import dev.weft.ranks.bench.Benchmark;
import dev.weft.ranks.bench.MemoryGauge;
import dev.weft.ranks.record.RankRecord;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The footprints of all ranks as one sample: for a rank the mean, for a host the fullest. */
final class Footprints {
  private static final List<String> MEANS =
      List.of("initResident", "initProportional", "proportional", "locked", "jvm", "buffers");

  /** Each measure of a host, and the measure of its ranks of which it is the sum. */
  private static final Map<String, String> SUMS =
      Map.of(
          "hostInit", "initProportional",
          "hostResident", "resident",
          "hostProportional", "proportional",
          "hostPeak", "peak",
          "hostLocked", "locked");

  private Footprints() {}

  /** Empty unless every rank reported. */
  static Optional<Sample> sample(BenchLaunch launch) {
    List<RankRecord> ranks = launch.output().all(MemoryGauge.KIND);
    if (ranks.size() < launch.job().ranks()) {
      return Optional.empty();
    }
    Collection<List<RankRecord>> hosts =
        ranks.stream().collect(groupingBy(rank -> rank.text("host"))).values();
    Map<String, Double> extra = new TreeMap<>();
    MEANS.forEach(name -> extra.put(name, mib(ranks, name).getAverage()));
    extra.put("peak", mib(ranks, "peak").getMax());
    for (List<RankRecord> host : hosts) {
      SUMS.forEach((name, part) -> extra.merge(name, mib(host, part).getSum(), Math::max));
      extra.merge("ranksPerHost", (double) host.size(), Math::max);
    }
    long bytes = launch.job().workload().steps().getFirst().bytes();
    return Optional.of(
        new Sample(
            new Sample.Point(Benchmark.MEMORY.toString(), ranks.size(), bytes, Unit.MIB),
            mib(ranks, "resident").getAverage(),
            extra,
            launch.transport().orElse(null)));
  }

  private static DoubleSummaryStatistics mib(List<RankRecord> ranks, String measure) {
    return ranks.stream()
        .mapToDouble(rank -> rank.number(measure) / BenchLaunch.MIB)
        .summaryStatistics();
  }
}
