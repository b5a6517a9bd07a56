package dev.weft.commands.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.weft.commands.bench.FigureFormat;
import dev.weft.commands.report.BenchmarkTable.Axis;
import dev.weft.commands.report.BenchmarkTable.Cell;
import dev.weft.commands.report.BenchmarkTable.Column;
import dev.weft.commands.report.BenchmarkTable.Row;
import dev.weft.commands.shared.results.MemoryFit;
import dev.weft.commands.shared.results.Result;
import dev.weft.diagnose.host.ByteSize;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Arranges results in tables: what measures the same thing in the same unit shares one. */
public final class SideBySide {
  private static final List<String> LOOPS =
      List.of("stream-copy", "stream-scale", "stream-add", "stream-triad");

  private record Entry(ToolRun source, Result result) {}

  private SideBySide() {}

  public static List<BenchmarkTable> tables(Digest digest) {
    List<Entry> entries =
        digest.sources().stream()
            .flatMap(source -> source.run().results().stream().map(r -> new Entry(source, r)))
            .toList();
    return Stream.concat(
            groups(digest.ratios(), RatioTable::key).stream().map(RatioTable::of),
            groups(entries, e -> List.of(family(e.result), e.result.unit())).stream()
                .map(SideBySide::ofResults))
        .toList();
  }

  private static BenchmarkTable ofResults(List<Entry> entries) {
    Result first = entries.getFirst().result;
    Axis axis = axis(entries);
    boolean alike = entries.stream().map(e -> fixed(axis, e.result)).distinct().count() == 1;
    List<Column> columns = new ArrayList<>();
    for (List<Entry> run :
        groups(entries, e -> List.of(e.source.name(), e.source.tool(), fixed(axis, e.result)))) {
      Map<Row, Cell> cells = new LinkedHashMap<>();
      for (Entry entry : run) {
        Result result = entry.result;
        String remark = result.extra().getOrDefault("slow", 0.0) > 0.5 ? "slow" : "";
        Cell cell = new Cell(result.median(), result.low(), result.high(), remark);
        cells.put(row(axis, result), cell);
      }
      Entry head = run.getFirst();
      String label = both(head.source.name(), alike ? "" : fixed(axis, head.result));
      columns.add(new Column(label, !head.source.isWefts(), cells));
    }
    String title = both(family(first), alike ? fixed(axis, first) : "");
    return new BenchmarkTable(title, first.unit().toString(), axis, false, columns, notes(entries));
  }

  private static String family(Result result) {
    return LOOPS.contains(result.benchmark()) ? "stream" : result.benchmark();
  }

  private static Axis axis(List<Entry> entries) {
    return switch (family(entries.getFirst().result)) {
      case "stream" -> Axis.LOOP;
      case "links" -> Axis.LINK;
      case "memory", "barrier", "ibarrier" -> Axis.RANKS;
      default -> Axis.SIZE;
    };
  }

  private static Row row(Axis axis, Result result) {
    return switch (axis) {
      case SIZE -> size(result.bytes());
      case RANKS ->
          new Row(result.ranks(), result.ranks() == ToolRun.UNSTATED ? "?" : "" + result.ranks());
      case LOOP ->
          new Row(LOOPS.indexOf(result.benchmark()), result.benchmark().replace("stream-", ""));
      case LINK -> new Row(0, result.hosts().stream().sorted().collect(joining(" - ")));
    };
  }

  /** What stays the same down a column. */
  private static String fixed(Axis axis, Result result) {
    return switch (axis) {
      case SIZE, LOOP -> both(ranks(result.ranks()), result.onGpu() ? "GPU memory" : "");
      case RANKS, LINK -> result.bytes() == 0 ? "" : size(result.bytes()).label();
    };
  }

  /** Exact, so that no two rows read the same. */
  static Row size(long bytes) {
    long unit = bytes < 1024 ? 1 : 1L << ((63 - Long.numberOfLeadingZeros(bytes)) / 10 * 10);
    return new Row(bytes, bytes % unit == 0 ? ByteSize.format(bytes) : bytes + " B");
  }

  static String ranks(int ranks) {
    return ranks == ToolRun.UNSTATED ? "" : ranks + (ranks == 1 ? " rank" : " ranks");
  }

  private static List<String> notes(List<Entry> entries) {
    List<String> notes = new ArrayList<>();
    List<ToolRun> sources =
        groups(entries, e -> e.source.name()).stream().map(run -> run.getFirst().source).toList();
    List<ToolRun> ofMeans =
        sources.stream().filter(source -> source.tool().contains("OSU")).toList();
    if (!ofMeans.isEmpty()
        && ofMeans.size() < sources.size()
        && entries.stream().allMatch(e -> e.result.extra().containsKey("rankMean"))) {
      notes.add(
          "OSU gives the mean over the ranks, weft and IMB the slowest rank. CSV and JSON have"
              + " the mean of each as rankMean.");
    }
    String family = family(entries.getFirst().result);
    if (family.equals("stream")) {
      boolean variant = sources.stream().anyMatch(ToolRun::isWefts);
      notes.add(
          "This measures memory, not the network."
              + (variant ? " weft's figures are those of a variant of STREAM." : ""));
    } else if (family.equals("memory")) {
      notes.add("What MPI adds to a rank's resident memory, from before init to after alltoallv.");
      sources.forEach(
          source -> source.run().memoryFits().forEach(fit -> notes.add(note(source, fit))));
    }
    return notes;
  }

  private static String note(ToolRun source, MemoryFit fit) {
    String cost =
        "%s, %s: each further peer costs a rank %s."
            .formatted(
                source.name(),
                size(fit.bytes()).label(),
                FigureFormat.ofMib(fit.residentPerPeer()));
    MemoryFit.Projection job = fit.projection();
    return job == null
        ? cost
        : "%s Extrapolated to %d ranks, at %d a host, MPI and the buffers take %s, which %s a host of %s."
            .formatted(
                cost,
                job.ranks(),
                job.ranksPerHost(),
                FigureFormat.ofMib(job.perHost() + job.buffersPerHost()),
                job.fits() ? "fits" : "does not fit",
                FigureFormat.ofMib(job.hostMemory()));
  }

  static String both(String name, String detail) {
    return detail.isEmpty() ? name : name + ", " + detail;
  }

  static <T> Collection<List<T>> groups(List<T> items, Function<T, Object> key) {
    return items.stream().collect(groupingBy(key, LinkedHashMap::new, toList())).values();
  }
}
