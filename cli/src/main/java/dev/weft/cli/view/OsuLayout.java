package dev.weft.cli.view;

import dev.weft.commands.shared.results.BenchRun;
import dev.weft.commands.shared.results.Result;
import dev.weft.diagnose.report.Route;
import dev.weft.ranks.bench.Benchmark;
import java.util.List;
import java.util.Locale;

/** Results in the columns of the OSU benchmarks, for scripts that were written for those. */
public final class OsuLayout {
  private OsuLayout() {}

  public static boolean covers(Benchmark benchmark) {
    return !List.of(Benchmark.STREAM, Benchmark.MEMORY, Benchmark.LINKS).contains(benchmark);
  }

  public static void write(TerminalText page, BenchRun run) {
    for (List<Result> table : BenchView.tables(run.results())) {
      Result first = table.getFirst();
      Benchmark benchmark = Benchmark.named(first.benchmark());
      Route route = first.transport();
      page.blank();
      page.line("# OSU MPI " + title(benchmark) + " Test layout, measured by weft");
      page.line("# Ranks: " + first.ranks());
      page.line("# Transport: " + (route == null ? "unknown" : ReportView.describe(route)));
      page.line(benchmark == Benchmark.BARRIER ? "# Avg Latency(us)" : head(benchmark));
      table.forEach(result -> page.line(row(benchmark, result)));
    }
  }

  private static String title(Benchmark benchmark) {
    return switch (benchmark) {
      case LATENCY -> "Latency";
      case BANDWIDTH -> "Bandwidth";
      case BIBANDWIDTH -> "Bi-Directional Bandwidth";
      case MESSAGE_RATE -> "Multiple Bandwidth / Message Rate";
      case BCAST -> "Broadcast Latency";
      case ALLTOALL -> "All-to-All Personalized Exchange Latency";
      case ALLTOALLV -> "All-to-Allv Personalized Exchange Latency";
      default -> benchmark.name().charAt(0) + benchmark.toString().substring(1) + " Latency";
    };
  }

  private static String head(Benchmark benchmark) {
    return switch (benchmark) {
      case BANDWIDTH, BIBANDWIDTH -> "%-10s%20s".formatted("# Size", "Bandwidth (MB/s)");
      case MESSAGE_RATE -> "%-10s%20s%20s".formatted("# Size", "MB/s", "Messages/s");
      default -> "%-10s%20s".formatted("# Size", "Avg Latency(us)");
    };
  }

  /** OSU gives the mean over the ranks, where weft's own figure is the slowest rank's. */
  private static String row(Benchmark benchmark, Result result) {
    double value = result.extra().getOrDefault("rankMean", result.median());
    long bytes = result.bytes();
    return switch (benchmark) {
      case BARRIER -> String.format(Locale.ROOT, "%17.2f", value);
      case MESSAGE_RATE ->
          String.format(Locale.ROOT, "%-10d%20.2f%20.2f", bytes, value * bytes / 1e6, value);
      default -> String.format(Locale.ROOT, "%-10d%20.2f", bytes, value);
    };
  }
}
