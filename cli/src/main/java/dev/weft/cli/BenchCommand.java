package dev.weft.cli;

import dev.weft.cli.view.BenchCsv;
import dev.weft.cli.view.BenchView;
import dev.weft.cli.view.OsuLayout;
import dev.weft.cli.view.ReportView;
import dev.weft.cli.view.TerminalText;
import dev.weft.commands.bench.Bench;
import dev.weft.commands.bench.BenchRequest;
import dev.weft.commands.bench.CountList;
import dev.weft.commands.bench.Workload;
import dev.weft.commands.shared.results.BenchRun;
import dev.weft.commands.shared.results.OutputFile;
import dev.weft.commands.shared.results.ResultFile;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import dev.weft.ranks.bench.Benchmark;
import dev.weft.ranks.bench.BufferPlacement;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Measure latency, bandwidth, collectives, memory or links, and name the transport.",
    footer = {
      "  weft bench --hosts node1,node2",
      "  weft bench latency bandwidth --sizes 8:4M -o run.json",
      "  weft bench memory --ranks 8,16,32 --project 1920 --ranks-per-host 28",
      "  salloc -N4 weft bench links"
    })
final class BenchCommand implements Callable<Integer> {
  private enum Format {
    TEXT,
    JSON,
    CSV,
    OSU
  }

  /** The benchmarks, for the help and the shells' completion. */
  static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.of(Benchmark.values()).map(String::valueOf).iterator();
    }
  }

  @Parameters(
      paramLabel = "NAME",
      completionCandidates = Names.class,
      description = "${COMPLETION-CANDIDATES}. Default: an overview.")
  private List<String> names = new ArrayList<>();

  @Option(names = "--sizes", paramLabel = "SIZES", description = "In bytes: 8,4K,1M or 8:4M.")
  private @Nullable String sizes;

  @Option(
      names = "--memory",
      paramLabel = "host|gpu",
      description = "Where the buffers lie. Default: host.")
  private BufferPlacement memory = BufferPlacement.HOST;

  @Option(names = "--ranks", paramLabel = "COUNTS", description = "Job sizes: 2,4,8 or 2:64.")
  private @Nullable String ranks;

  @Option(
      names = "--launches",
      paramLabel = "N",
      description = "How often to launch each. Default: 6, or 3 for memory and links.")
  private @Nullable Integer launches;

  @Option(
      names = "--step-time",
      paramLabel = "TIME",
      converter = TimeSpan.class,
      description =
          "How long to time each size in each launch. Default: 0.1s; in the overview, 0.04s.")
  private @Nullable Duration stepTime;

  @Option(
      names = "--project",
      paramLabel = "RANKS",
      description = "Extrapolate memory to a job of so many ranks.")
  private @Nullable Integer project;

  @Option(
      names = "--ranks-per-host",
      paramLabel = "N",
      description = "Of the projected job. Default: one for each CPU.")
  private @Nullable Integer ranksPerHost;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Save the results as JSON after every step.")
  private @Nullable Path file;

  @Option(
      names = "--format",
      paramLabel = "text|json|csv|osu",
      description = "The form of the result.")
  private Format format = Format.TEXT;

  @Mixin private LaunchMixin launch;

  @Override
  public Integer call() throws IOException {
    Bench bench = new Bench(request());
    if (launch.dryRun()) {
      printCommands(bench.commands());
      return 0;
    }
    OutputFile destination = FormatMixin.destination(file, launch.inputs(List.of()));
    BenchRun run;
    try (StatusLine status = new StatusLine()) {
      run =
          bench.run(
              progress -> status.show(BenchView.describe(progress)),
              status::show,
              destination::draft);
    }
    // First the results, which a disk that has filled up must not cost.
    switch (format) {
      case TEXT -> print(run, (page, all) -> new BenchView(page).show(all));
      case JSON -> System.out.print(run.json());
      case CSV -> printForScripts(run, BenchCsv::write);
      case OSU -> printForScripts(run, OsuLayout::write);
    }
    destination.finish(run);
    return run.report().verdict().exitStatus();
  }

  private BenchRequest request() {
    List<Benchmark> benchmarks = names.stream().map(Benchmark::named).distinct().toList();
    for (Benchmark benchmark : benchmarks) {
      if (format == Format.OSU && !OsuLayout.covers(benchmark)) {
        throw new IllegalArgumentException(
            "--format osu has no layout for " + benchmark + "; use csv or json");
      }
    }
    return new BenchRequest(
        launch.options(),
        benchmarks,
        sizes == null ? List.of() : CountList.sizes(sizes),
        ranks == null ? List.of() : CountList.ranks(ranks),
        launches,
        stepTime != null ? stepTime : Workload.usualStepTime(benchmarks),
        memory,
        project,
        ranksPerHost);
  }

  private void printCommands(List<dev.weft.diagnose.launch.Command> commands) {
    if (format == Format.JSON) {
      System.out.print(ResultFile.json(FormatMixin.NOTHING_STARTED, Map.of("commands", commands)));
    } else {
      commands.forEach(FormatMixin::printLine);
    }
  }

  private static void print(BenchRun run, BiConsumer<TerminalText, BenchRun> view) {
    TerminalText page = FormatMixin.stdout();
    view.accept(page, run);
    page.flush();
  }

  /** The verdict goes to stderr, where it does not trouble a script and a person still sees it. */
  private static void printForScripts(BenchRun run, BiConsumer<TerminalText, BenchRun> view) {
    print(run, view);
    Report report = run.report();
    TerminalText page = FormatMixin.stderr();
    if (report.verdict().isWorseThan(Verdict.HARMLESS)) {
      new ReportView(page).findings(report);
    } else {
      page.verdict(report.verdict(), report.summary());
    }
    page.flush();
  }
}
