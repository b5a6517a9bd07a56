package dev.weft.commands.bench;

import dev.weft.commands.shared.results.Sample;
import dev.weft.commands.shared.results.Unit;
import dev.weft.commands.shared.testbed.ObservedRoute;
import dev.weft.diagnose.report.Route;
import dev.weft.ranks.bench.Benchmark;
import dev.weft.ranks.bench.LinkSurvey;
import dev.weft.ranks.bench.SuspectLinks.Standing;
import dev.weft.ranks.record.RankRecord;
import dev.weft.ranks.traffic.Traffic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One sample for each link of a survey, with the transport that was counted on that link. */
final class LinkSamples {
  private LinkSamples() {}

  static List<Sample> of(BenchLaunch launch) {
    Map<List<String>, RankRecord> ends = new HashMap<>();
    for (RankRecord end : launch.output().all(LinkSurvey.END)) {
      ends.put(List.of(end.text("rank"), end.text("peer")), end);
    }
    List<RankRecord> links = new ArrayList<>(launch.output().all(LinkSurvey.LINK));
    links.sort(
        Comparator.<RankRecord>comparingLong(link -> link.integer("rank"))
            .thenComparingLong(link -> link.integer("peer")));
    List<Sample> samples = new ArrayList<>();
    for (RankRecord link : links) {
      RankRecord near = ends.get(List.of(link.text("rank"), link.text("peer")));
      RankRecord far = ends.get(List.of(link.text("peer"), link.text("rank")));
      if (near != null && far != null) {
        Route route = new ObservedRoute(Traffic.in(near), Traffic.in(far)).route();
        samples.add(sample(launch.job(), link, far.text("host"), launch.withLayers(route)));
      }
    }
    return samples;
  }

  private static Sample sample(BenchJob job, RankRecord link, String peer, Route route) {
    Standing standing = Standing.valueOf(link.text("standing"));
    return new Sample(
        new Sample.Point(
            Benchmark.LINKS.toString(),
            job.ranks(),
            job.workload().steps().getFirst().bytes(),
            Unit.MB_PER_SECOND,
            List.of(link.text("host"), peer)),
        link.number("bandwidth"),
        Map.of(
            "latency", link.number("latency"),
            "slow", standing == Standing.SLOW ? 1.0 : 0.0,
            "suspect", standing == Standing.SOUND ? 0.0 : 1.0),
        route);
  }
}
