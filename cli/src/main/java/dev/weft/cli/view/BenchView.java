package dev.weft.cli.view;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.weft.commands.bench.BenchProgress;
import dev.weft.commands.bench.FigureFormat;
import dev.weft.commands.bench.MeasuredFacts;
import dev.weft.commands.shared.results.BenchRun;
import dev.weft.commands.shared.results.MemoryFit;
import dev.weft.commands.shared.results.MemoryFit.Projection;
import dev.weft.commands.shared.results.Result;
import dev.weft.commands.shared.results.RunContext;
import dev.weft.commands.shared.results.RunContext.HostState;
import dev.weft.diagnose.host.ByteSize;
import dev.weft.diagnose.probe.MemoryBandwidth;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.HostNames;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.report.Verdict;
import dev.weft.ranks.bench.ReportedFigure;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;

/** A benchmark run as text: the verdict, a table for each benchmark, and the circumstances. */
public final class BenchView {
  private static final int MOST_LINKS = 15;
  private static final int MOST_BINDINGS = 8;

  private final TerminalText page;

  public BenchView(TerminalText page) {
    this.page = page;
  }

  public static String describe(BenchProgress progress) {
    long seconds = progress.left().toSeconds() + 1;
    return "launch %d of %d, about %s left: %s on %d ranks"
        .formatted(
            progress.launch(),
            progress.launches(),
            seconds < 100 ? seconds + " s" : Math.ceilDiv(seconds, 60) + " min",
            progress.step(),
            progress.ranks());
  }

  public void show(BenchRun run) {
    Report report = run.report();
    List<Finding> leading = report.findings().stream().filter(BenchView::leads).toList();
    boolean troubled = report.verdict().isWorseThan(Verdict.HARMLESS) && !leading.isEmpty();
    new ReportView(page)
        .findings(
            report
                .withFindings(leading)
                .withSummary(troubled ? leading.getFirst().title() + "." : report.summary()));
    for (List<Result> table : tables(run.results())) {
      page.blank();
      switch (family(table.getFirst())) {
        case "stream" -> stream(table);
        case "memory" -> memory(table, run.memoryFits());
        case "links" -> links(table);
        default -> timed(table);
      }
    }
    context(run);
  }

  /** Any other finding gets one line at the end, so that it does not push the figures away. */
  private static boolean leads(Finding finding) {
    return finding.severity().isWorseThan(Verdict.HARMLESS)
        || finding.id().equals("mpi-memory-grows");
  }

  /** The results that share a table: those of one benchmark and, but for memory, one job size. */
  static Collection<List<Result>> tables(List<Result> results) {
    return results.stream()
        .collect(
            groupingBy(
                result ->
                    List.of(family(result), family(result).equals("memory") ? 0 : result.ranks()),
                LinkedHashMap::new,
                toList()))
        .values();
  }

  private static String family(Result result) {
    return result.benchmark().startsWith("stream") ? "stream" : result.benchmark();
  }

  private void timed(List<Result> table) {
    Result first = table.getFirst();
    String whose = first.extra().containsKey("rankMean") ? " of the slowest rank" : "";
    heading(
        "%s in %s%s, %d ranks%s"
            .formatted(
                first.benchmark(),
                first.unit(),
                whose,
                first.ranks(),
                first.onGpu() ? ", GPU memory" : ""),
        table);
    withInterval(
            new Columns<>(table).add("size", r -> r.benchmark().equals("barrier") ? "" : size(r)),
            "median",
            table)
        .add("through host", extra(ReportedFigure.THROUGH_HOST))
        .add("p50", extra("p50"))
        .add("p99", extra("p99"))
        .add("p99.9", extra("p999"))
        .add("mean rank", extra("rankMean"))
        .add("MB/s", extra("bandwidth"))
        .write(page);
  }

  private void stream(List<Result> table) {
    Result first = table.getFirst();
    page.heading(
        "A variant of STREAM in MB/s, %d ranks, arrays of %s"
            .formatted(first.ranks(), size(first)));
    withInterval(
            new Columns<>(table).add("loop", r -> r.benchmark().replace("stream-", "")),
            "median",
            table)
        .write(page);
    page.paragraph("  ", "It measures memory, not the network: no choice of transport changes it.");
  }

  private void memory(List<Result> table, List<MemoryFit> fits) {
    heading("MPI's own memory in MiB, after init and after alltoallv", table);
    withInterval(
            new Columns<>(table)
                .add("ranks", result -> Integer.toString(result.ranks()))
                .add("size", BenchView::size)
                .add("init", mib("initResident")),
            "resident",
            table)
        .add("proportional", mib("proportional"))
        .add("peak", mib("peak"))
        .add("locked", mib("locked"))
        .add("host", mib("hostProportional"))
        .write(page);
    page.paragraph(
        "  ",
        "For one rank, but host is the proportional memory of the fullest host. Not counted: the"
            + " message buffers, and %s MiB a rank for the JVM."
                .formatted(mib("jvm").apply(table.getLast())));
    fits.forEach(this::fit);
  }

  private void fit(MemoryFit fit) {
    page.blank();
    page.paragraph(
        "  ",
        "At %s, each further peer costs a rank %s, or %s where shared pages count once."
            .formatted(
                ByteSize.format(fit.bytes()),
                FigureFormat.ofMib(fit.residentPerPeer()),
                FigureFormat.ofMib(fit.proportionalPerPeer())));
    Projection job = fit.projection();
    if (job != null) {
      String range =
          job.low() == job.high()
              ? ""
              : " (%s to %s)"
                  .formatted(FigureFormat.ofMib(job.low()), FigureFormat.ofMib(job.high()));
      page.paragraph(
          "  ",
          ("Extrapolation from %d ranks to %d, at %d a host: MPI would hold %s a rank and %s%s a"
                  + " host. With %s of message buffers, that %s a host of %s.")
              .formatted(
                  job.measuredRanks(),
                  job.ranks(),
                  job.ranksPerHost(),
                  FigureFormat.ofMib(job.perRank()),
                  FigureFormat.ofMib(job.perHost()),
                  range,
                  FigureFormat.ofMib(job.buffersPerHost()),
                  job.fits() ? "fits" : "does not fit",
                  FigureFormat.ofMib(job.hostMemory())));
    }
  }

  private void links(List<Result> all) {
    List<Result> table =
        all.stream().sorted(comparingDouble(Result::median)).limit(MOST_LINKS).toList();
    heading("links in MB/s of the slower direction at " + size(all.getFirst()), all);
    withInterval(
            new Columns<>(table).add("hosts", link -> String.join(" ", link.hosts())),
            "median",
            table)
        .add("latency us", extra("latency"))
        .add("", link -> link.extra().getOrDefault("slow", 0.0) > 0.5 ? "slow" : "")
        .write(page);
    if (all.size() > table.size()) {
      page.paragraph(
          "  ", "The slowest of %d links; --format csv lists them all.".formatted(all.size()));
    }
  }

  private void heading(String text, List<Result> table) {
    String routes =
        table.stream()
            .map(Result::transport)
            .filter(Objects::nonNull)
            .map(
                route -> ReportView.describe(new Route(route.medium(), route.devices(), List.of())))
            .distinct()
            .collect(joining(" or "));
    page.heading(routes.isEmpty() ? text : text + ", over " + routes);
  }

  /**
   * The head gives the lowest confidence, where a failed launch has left some rows fewer samples.
   */
  private static Columns<Result> withInterval(
      Columns<Result> columns, String head, List<Result> table) {
    double confidence = table.stream().mapToDouble(Result::confidence).min().orElseThrow();
    return columns
        .add(head, result -> FigureFormat.of(result.median()))
        .add(
            Math.round(100 * confidence) + "% interval",
            r ->
                r.samples().size() < 2
                    ? ""
                    : FigureFormat.of(r.low()) + " - " + FigureFormat.of(r.high()));
  }

  private static String size(Result result) {
    String rounded = ByteSize.format(result.bytes());
    boolean exact = result.bytes() < 1024 || result.bytes() % 1024 == 0;
    return exact || family(result).equals("stream") ? rounded : result.bytes() + " B";
  }

  private static Function<Result, String> extra(String name) {
    return result ->
        result.extra().containsKey(name) ? FigureFormat.of(result.extra().get(name)) : "";
  }

  private static Function<Result, String> mib(String name) {
    return result -> String.format(Locale.ROOT, "%,.1f", result.extra().getOrDefault(name, 0.0));
  }

  private void context(BenchRun run) {
    List<List<String>> rows = new ArrayList<>();
    Report.Stack stack = run.report().stack();
    RunContext context = run.context();
    if (stack != null) {
      rows.add(List.of("MPI", stack.title()));
    } else if (context != null && context.engine().equals("builtin")) {
      rows.add(List.of("MPI", "weft's built-in engine"));
    }
    Route observed = run.report().transport().observed();
    if (observed != null) {
      rows.add(List.of("Observed", ReportView.describe(observed)));
    }
    if (context != null) {
      rows.addAll(hosts(context.hosts()));
      rows.addAll(triads(MeasuredFacts.of(run).all(MemoryBandwidth.class)));
      List<String> settings = new ArrayList<>(context.flags());
      context.settings().forEach((name, value) -> settings.add(name + "=" + value));
      if (!settings.isEmpty()) {
        rows.add(List.of("Settings", String.join(" ", settings)));
      }
    }
    run.report().findings().stream()
        .filter(finding -> !leads(finding))
        .forEach(
            finding -> rows.add(List.of("Harmless", finding.title() + " [" + finding.id() + "]")));
    if (!rows.isEmpty()) {
      page.blank();
      page.table("", rows);
    }
  }

  private static List<List<String>> triads(List<MemoryBandwidth> hosts) {
    if (hosts.size() < 2) {
      return List.of();
    }
    List<String> ascending =
        hosts.stream()
            .sorted(comparingDouble(MemoryBandwidth::bandwidth))
            .map(one -> HostWords.speed(one.bandwidth()) + " on " + one.host())
            .toList();
    return List.of(List.of("Triad", "from " + ascending.getFirst() + " to " + ascending.getLast()));
  }

  private static List<List<String>> hosts(List<HostState> hosts) {
    if (hosts.isEmpty()) {
      return List.of();
    }
    HostState first = hosts.getFirst();
    List<String> bindings = first.bindings().stream().distinct().toList();
    return List.of(
        List.of(
            "Hosts",
            String.format(
                Locale.ROOT,
                "%s; load up to %.1f",
                HostNames.brief(hosts.stream().map(HostState::name).toList(), 48),
                hosts.stream().mapToDouble(HostState::load).max().orElseThrow())),
        List.of(
            "Placement",
            "%d on %s, on CPUs %s%s"
                .formatted(
                    first.ranks(),
                    first.name(),
                    bindings.stream().limit(MOST_BINDINGS).collect(joining(" | ")),
                    bindings.size() > MOST_BINDINGS ? " | ..." : "")));
  }
}
