package dev.weft.commands.report;

import dev.weft.commands.report.RowReader.Row;
import dev.weft.commands.shared.results.Unit;
import dev.weft.commands.shared.results.UnitScale;
import dev.weft.diagnose.log.Line;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The OSU Micro-Benchmarks 5 to 7: a title, options, and a table for each datatype. */
final class OsuFormat extends TableFormat {
  private static final Pattern TITLE =
      Pattern.compile("#\\s*OSU\\s+(.{1,100}?)\\s+Test\\b(?:\\s+v(\\d[\\w.-]*))?");
  private static final Pattern DEVICE = Pattern.compile("-(CUDA|OPENACC|MANAGED|ROCM|SYCL)");
  private static final Pattern OPTION =
      Pattern.compile(
          "#\\s*(?:(?:Window creation|Synchronization): (\\S+)|((?:Send Buffer|Rank 0 Memory) on .*))");
  private static final Pattern DATATYPE = Pattern.compile("#\\s*Datatype: (\\w+)");
  private static final Pattern RANKS = Pattern.compile("#\\s*(?:(\\[ pairs)|Ranks): (\\d{1,8})\\b");
  private static final Pattern HEAD =
      Pattern.compile("#\\s*(?=Size\\s|(?:Avg Latency|Overall)\\(\\w+\\))");
  private static final Pattern WINDOWS = Pattern.compile("#((?:\\s+\\d{1,6}){2,32})$");
  private static final Pattern COLUMN =
      Pattern.compile(
          "Size|Transmit Size|Validation|Iterations|\\w+/s(?:ec)?\\b|[A-Z][\\w. ]{0,24}?\\([\\w/%]+\\)");
  private static final Pattern COLLECTIVE =
      Pattern.compile("alltoall|gather|scatter|reduce|bcast|barrier");
  private static final Pattern OF_TWO_RANKS =
      Pattern.compile("(?:latency|(?:bi)?bandwidth)(?:-persistent)?");

  private static final String SIZE = "Size";

  private static final ColumnLegend LEGEND =
      new ColumnLegend(SIZE)
          .figures(Unit.MESSAGES_PER_SECOND, "msg/s")
          .figures(Unit.MB_PER_SECOND, "MB/s", "Bandwidth(MB/s)")
          .figures(Unit.MICROSECONDS, "Latency(us)", "AvgLatency(us)", "Overall(us)")
          .field("bandwidth", "MB/s")
          .field("rankMin", "MinLatency(us)")
          .field("rankMax", "MaxLatency(us)")
          .field("compute", "Compute(us)")
          .field("communication", "PureComm.(us)")
          .field("overlap", "Overlap(%)")
          .percentiles("P(\\d+)Tail.*\\((?:us|MB/s|msg/s)\\)")
          .plain(RowReader.VALIDATION, "Iterations");
  private static final Pattern MATRIX =
      Pattern.compile("#\\s*Uni-directional Bandwidth \\((\\S+)\\)");

  private String tool = "OSU";
  private int ranks = ToolRun.UNSTATED;
  private boolean varied;

  /** Of the bandwidths in a matrix, which stands in a line above it. */
  private @Nullable UnitScale matrixScale;

  /** The table that has a matrix of bandwidths, until that of message rates comes. */
  private @Nullable PrintedTable awaitingRates;

  OsuFormat(PrintedTables tables) {
    super(tables, LEGEND);
  }

  @Override
  public boolean read(Line line) {
    return line.text().indexOf('#') >= 0 && (matrix(line) || heading(line));
  }

  private boolean heading(Line line) {
    String text = line.text();
    Matcher found = TITLE.matcher(text);
    if (found.find()) {
      title(line, found.group(1), found.group(2));
    } else if (found.reset().usePattern(HEAD).find()) {
      return head(line, text.substring(0, found.start()), text.substring(found.end()));
    } else if (found.reset().usePattern(DATATYPE).find()) {
      datatype(line, found.group(1));
    } else if (found.reset().usePattern(MATRIX).find()) {
      matrixScale = UnitScale.of(found.group(1)).orElse(null);
    } else if (announced != null && found.reset().usePattern(OPTION).find()) {
      String option = found.group(1) == null ? found.group(2) : found.group(1);
      tool += ", " + option;
      announced.qualify(option);
    } else if (announced != null && found.reset().usePattern(RANKS).find()) {
      ranks = Integer.parseInt(found.group(2)) * (found.group(1) == null ? 1 : 2);
      announced.ranOn(ranks);
      varied = text.contains("window size: varied");
    } else {
      return false;
    }
    return true;
  }

  /**
   * {@code osu_mbw_mr -V} prints a column for each window size: bandwidths under the title, and
   * then message rates under a head of their own.
   */
  private boolean matrix(Line line) {
    Matcher found = WINDOWS.matcher(line.text());
    PrintedTable table = announced == null ? awaitingRates : announced;
    if (!varied || table == null || !found.find()) {
      return false;
    }
    UnitScale scale =
        announced == null ? new UnitScale(Unit.MESSAGES_PER_SECOND, BigDecimal.ONE) : matrixScale;
    if (scale == null) {
      return false;
    }
    awaitingRates = announced;
    announced = null;
    List<String> windows = List.of(found.group(1).strip().split("\\s+", -1));
    List<ColumnHead> columns =
        Stream.concat(
                Stream.of(ColumnHead.of(SIZE)),
                windows.stream().map(one -> new ColumnHead(one, one, scale)))
            .toList();
    Consumer<Row> eachWindow =
        row -> {
          for (String window : windows) {
            String name = benchmark + "-window-" + window;
            table.add(name, row.count(SIZE), scale.unit(), row.figure(window), Map.of());
          }
        };
    tables.expect(
        new RowReader(
            line.text().substring(0, found.start()), columns, 1, eachWindow, tables::damage));
    return true;
  }

  private void title(Line line, String subject, @Nullable String version) {
    Matcher device = DEVICE.matcher(subject);
    tool = "OSU" + (version == null ? "" : " " + version);
    tool += device.find() ? ", " + device.group(1) : "";
    tool = line.text().endsWith("measured by weft") ? "weft in OSU's layout" : tool;
    varied = false;
    matrixScale = null;
    benchmark = benchmark(device.replaceAll(""));
    ranks = OF_TWO_RANKS.matcher(benchmark).matches() ? 2 : ToolRun.UNSTATED;
    boolean printsNoTable = benchmark.equals("init") || benchmark.equals("hello-world");
    announced = printsNoTable ? null : tables.begin(line, tool, ranks);
  }

  private static String benchmark(String subject) {
    String name =
        PrintedTable.benchmarkName(subject)
            .replaceFirst("^mpi-", "")
            .replace("all-to-all", "alltoall")
            .replace("-personalized-exchange", "")
            .replace("broadcast", "bcast")
            .replace("non-blocking-", "i")
            .replace("bi-directional-bandwidth", "bibandwidth")
            .replace("multiple-bandwidth-message-rate", "message-rate");
    return COLLECTIVE.matcher(name).find() ? name.replace("-latency", "") : name;
  }

  /** A further datatype gets a table under the same title. */
  private void datatype(Line line, String type) {
    if (announced == null) {
      announced = tables.begin(line, tool, ranks);
    }
    if (!type.equals("MPI_CHAR")) {
      announced.qualify(type);
    }
  }

  private boolean head(Line line, String prefix, String heads) {
    List<ColumnHead> columns =
        COLUMN.matcher(heads).results().map(column -> ColumnHead.of(column.group())).toList();
    return readRows(line, prefix, columns, "OSU");
  }

  @Override
  boolean failedValidation(Row row) {
    return row.text(RowReader.VALIDATION).equals("Fail");
  }

  @Override
  boolean isRankMean(String name) {
    return COLLECTIVE.matcher(name).find();
  }
}
