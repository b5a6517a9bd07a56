package dev.weft.commands.bench;

import dev.weft.cluster.job.JobLayout;
import dev.weft.cluster.job.LaunchOptions;
import dev.weft.cluster.site.HostList;
import dev.weft.ranks.bench.Benchmark;
import dev.weft.ranks.bench.BufferPlacement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the user asks of {@code weft bench}. Null or an empty list leaves a choice to weft.
 *
 * @param project the ranks of a job whose memory is to be extrapolated
 */
public record BenchRequest(
    LaunchOptions options,
    List<Benchmark> benchmarks,
    List<Long> sizes,
    List<Integer> ranks,
    @Nullable Integer launches,
    Duration stepTime,
    BufferPlacement memory,
    @Nullable Integer project,
    @Nullable Integer ranksPerHost) {
  /** The fewest for which an interval of 95% exists. */
  private static final int USUAL_LAUNCHES = 6;

  /** For memory, which hardly varies, and for links, which are judged within each launch. */
  private static final int FEW_LAUNCHES = 3;

  /** A workload, where it runs, and how often. */
  record Series(JobLayout layout, Workload workload, int launches) {}

  /**
   * Checks the request.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public BenchRequest {
    refuseIf(options.ranks() != null && !ranks.isEmpty(), "give -n or --ranks, not both");
    refuseIf(launches != null && launches < 1, "--launches must be at least 1");
    refuseIf(project == null && ranksPerHost != null, "--ranks-per-host goes with --project");
    if (project != null) {
      refuseIf(!benchmarks.contains(Benchmark.MEMORY), "--project goes with the benchmark memory");
      refuseIf(project < 2, "--project needs a job of two ranks or more");
      refuseIf(
          ranksPerHost != null && (ranksPerHost < 1 || ranksPerHost > project),
          "--ranks-per-host must lie between 1 and the ranks of --project");
    }
    refuseIf(
        !sizes.isEmpty()
            && !benchmarks.isEmpty()
            && benchmarks.stream().noneMatch(Benchmark::hasSize),
        "--sizes is for benchmarks with a message size; barrier and stream have none");
  }

  /** What to launch on these hosts. */
  List<Series> series(HostList hosts) {
    List<Series> series = new ArrayList<>();
    List<Benchmark> timed = new ArrayList<>(benchmarks);
    timed.removeAll(List.of(Benchmark.MEMORY, Benchmark.LINKS));
    if (benchmarks.isEmpty() || !timed.isEmpty()) {
      counts(hosts).forEach(count -> add(series, timed, count, hosts, USUAL_LAUNCHES));
    }
    if (benchmarks.contains(Benchmark.MEMORY)) {
      List<Integer> counts = memoryCounts(hosts);
      refuseIf(
          project != null && counts.size() < 2,
          "--project needs two rank counts or more, such as --ranks 4,8,16");
      counts.forEach(count -> add(series, List.of(Benchmark.MEMORY), count, hosts, FEW_LAUNCHES));
    }
    if (benchmarks.contains(Benchmark.LINKS)) {
      List<String> names = hosts.names();
      refuseIf(names.size() < 2, "links needs two hosts or more: name them with --hosts");
      refuseIf(
          benchmarks.size() == 1 && !counts(hosts).equals(List.of(names.size())),
          "links runs one rank on each host; leave out -n and --ranks");
      for (Workload work : Workload.of(List.of(Benchmark.LINKS), sizes, names.size(), stepTime)) {
        series.add(
            new Series(JobLayout.onePerHost(names), work.in(memory), launchesOr(FEW_LAUNCHES)));
      }
    }
    return series;
  }

  private void add(
      List<Series> series, List<Benchmark> some, int count, HostList hosts, int usual) {
    for (Workload workload : Workload.of(some, sizes, count, stepTime)) {
      series.add(new Series(BenchJob.spread(count, hosts), workload.in(memory), launchesOr(usual)));
    }
  }

  private int launchesOr(int usual) {
    return launches == null ? usual : launches;
  }

  private List<Integer> counts(HostList hosts) {
    Integer given = options.ranks();
    return ranks.isEmpty()
        ? List.of(given != null ? given : Math.max(2, hosts.names().size()))
        : ranks;
  }

  /** Three counts, so that there is a slope, unless the user chose. */
  private List<Integer> memoryCounts(HostList hosts) {
    if (!ranks.isEmpty() || (options.ranks() != null && project == null)) {
      return counts(hosts);
    }
    int most = counts(hosts).getFirst() * (options.ranks() == null ? 4 : 1);
    return Stream.of(most / 4, most / 2, most).filter(count -> count >= 2).distinct().toList();
  }

  private static void refuseIf(boolean wrong, String message) {
    if (wrong) {
      throw new IllegalArgumentException(message);
    }
  }
}
