package dev.weft.commands.bench;

import dev.weft.commands.shared.results.BenchRun;
import dev.weft.commands.shared.results.Result;
import dev.weft.commands.shared.results.RunContext;
import dev.weft.commands.shared.results.RunContext.HostState;
import dev.weft.commands.shared.results.Sample;
import dev.weft.commands.shared.results.Unit;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.probe.MeasuredLink;
import dev.weft.diagnose.probe.MemoryBandwidth;
import dev.weft.diagnose.report.Evidence;
import dev.weft.ranks.bench.Benchmark;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Converts between what a result file says of each host and link, and the facts of a snapshot. */
public final class MeasuredFacts {
  static final Evidence STREAM = Evidence.of("stream", "the best triad");
  private static final Evidence LINKS = Evidence.of("links", "the slower direction");

  private MeasuredFacts() {}

  /** Empty unless it ran {@code stream} or {@code links}. */
  public static Facts of(BenchRun run) {
    boolean busy =
        run.report().findings().stream()
            .anyMatch(one -> one.id().equals(CoreContention.BUSY_LINKS));
    RunContext context = run.context();
    List<MemoryBandwidth> memory = new ArrayList<>();
    for (HostState host : context == null ? List.<HostState>of() : context.hosts()) {
      RunContext.Triad triad = host.triad();
      if (triad != null) {
        memory.add(
            new MemoryBandwidth(
                host.name(), triad.bandwidth(), triad.threads(), triad.busy(), STREAM));
      }
    }
    return Facts.of(links(run.results(), busy)).and(Facts.of(memory));
  }

  static List<MeasuredLink> links(List<Result> results, boolean busy) {
    return BenchSummary.only(Benchmark.LINKS, results).stream()
        .filter(link -> link.hosts().size() == 2)
        .map(
            link ->
                new MeasuredLink(
                    link.hosts().getFirst(),
                    link.hosts().getLast(),
                    link.transport(),
                    link.bytes(),
                    link.median(),
                    link.extra().getOrDefault("latency", 0.0),
                    inMostLaunches(link, "suspect"),
                    inMostLaunches(link, "slow"),
                    link.samples().size(),
                    busy,
                    LINKS))
        .toList();
  }

  private static boolean inMostLaunches(Result link, String mark) {
    return link.extra().getOrDefault(mark, 0.0) > 0.5;
  }

  /** The links of a snapshot, as if {@code bench links} had measured each once. */
  public static List<Result> asResults(Facts facts) {
    List<MeasuredLink> links = facts.all(MeasuredLink.class);
    int hosts = (int) links.stream().flatMap(link -> link.hosts().stream()).distinct().count();
    return Result.of(links.stream().map(link -> asSample(link, hosts)).toList());
  }

  private static Sample asSample(MeasuredLink link, int hosts) {
    return new Sample(
        new Sample.Point(
            Benchmark.LINKS.toString(), hosts, link.bytes(), Unit.MB_PER_SECOND, link.hosts()),
        link.bandwidth(),
        Map.of(
            "latency", link.latency(),
            "slow", link.slow() ? 1.0 : 0.0,
            "suspect", link.suspect() ? 1.0 : 0.0),
        link.route());
  }
}
