package dev.weft.cli;

import dev.weft.commands.bench.CountList;
import dev.weft.commands.compare.Margin;
import dev.weft.commands.shared.work.WorkRequest;
import dev.weft.ranks.bench.Benchmark;
import dev.weft.ranks.bench.BufferPlacement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** What {@code compare} and {@code tune} measure, and what counts as a difference. */
final class WorkMixin {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Parameters(
      paramLabel = "NAME",
      description =
          "Benchmarks, as for weft bench. Default: latency, bandwidth, allreduce and alltoall,"
              + " at one size each.")
  private List<String> words = new ArrayList<>();

  @Option(
      names = "--sizes",
      paramLabel = "SIZES",
      description = "Message sizes in bytes: 8,4K,1M or 8:4M. Default: 8,16K,1M.")
  private @Nullable String sizes;

  @Option(
      names = "--step-time",
      paramLabel = "TIME",
      converter = TimeSpan.class,
      description = "How long to time each size in each launch. Default: 0.1s.")
  private @Nullable Duration stepTime;

  @Option(
      names = "--memory",
      paramLabel = "host|gpu",
      description = "Where the benchmarks allocate their buffers. Default: host.")
  private BufferPlacement memory = BufferPlacement.HOST;

  @Option(
      names = "--metric",
      paramLabel = "REGEX",
      description =
          "Compare the number that this matches in the program's output."
              + " Default: the wall time.")
  private @Nullable String metric;

  @Option(names = "--higher-is-better", description = "A higher --metric is better, as for a rate.")
  private boolean higherIsBetter;

  @Option(
      names = "--margin",
      paramLabel = "SHARE",
      description = "Smaller differences count as the same. Default: 5%%.")
  private @Nullable String margin;

  /** The message of an exception is for the user. */
  WorkRequest request() {
    // picocli drops the -- that parts the benchmarks from the program.
    List<String> all = command.commandLine().getParseResult().originalArgs();
    int dashes = all.indexOf("--");
    if (dashes == all.size() - 1) {
      throw new IllegalArgumentException("name a program after --");
    }
    int named = dashes < 0 ? words.size() : Math.max(0, words.size() - (all.size() - dashes - 1));
    return new WorkRequest(
        words.subList(0, named).stream().map(WorkMixin::benchmark).distinct().toList(),
        sizes == null ? List.of() : CountList.sizes(sizes),
        stepTime,
        memory,
        words.subList(named, words.size()),
        metric,
        higherIsBetter);
  }

  private static Benchmark benchmark(String name) {
    if (name.contains("=")) {
      throw new IllegalArgumentException(
          "'" + name + "' stands alone; quote all the settings of one option together");
    }
    if (name.contains("/") || name.contains(".")) {
      throw new IllegalArgumentException(
          "'" + name + "' is no benchmark; a program goes after --, and a result file after -o");
    }
    return Benchmark.named(name);
  }

  Margin margin() {
    return margin == null ? Margin.USUAL : Margin.parse(margin);
  }
}
