package dev.weft.commands.report;

import dev.weft.commands.report.RowReader.Row;
import dev.weft.commands.shared.results.Unit;
import dev.weft.diagnose.log.Line;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The Intel MPI Benchmarks: a banner, then a table for each benchmark and number of processes. */
final class ImbFormat extends TableFormat {
  private static final Pattern BANNER =
      Pattern.compile("#\\s*Intel ?\\(R\\) MPI Benchmarks?(?: Suite)? V?(\\d[\\w. ]{0,20})");
  private static final Pattern TITLE =
      Pattern.compile("#\\s*Benchmarking\\s+([\\w-]+)\\s*(?:$|\\(proc)");
  private static final Pattern RANKS =
      Pattern.compile("(?:#processes = |\\(processes: |groups of )\\s*(\\d{1,8})\\b");
  private static final Pattern MODE = Pattern.compile("#\\s*MODE: ([\\w-]+)");
  private static final Pattern HEAD =
      Pattern.compile("(?:Group\\s+)?(?:#bytes\\s+)?#repetitions\\s");
  private static final Pattern COLUMN = Pattern.compile("[#A-Za-z]\\S+");
  private static final Pattern SKIPPED =
      Pattern.compile("\\d\\s+(?:time-out\\.|out-of-mem\\.|int-overflow);");
  private static final String END = "All processes entering MPI_Finalize";

  private static final ColumnLegend LEGEND =
      new ColumnLegend("#bytes")
          .group("Group")
          .figures(Unit.MICROSECONDS, "t(us)", "t_max(us)", "t_ovrl(us)")
          .figures(Unit.MB_PER_SECOND, "MB/s")
          .field("rankMin", "t_min(us)")
          .field("rankMean", "t_avg(us)")
          .field("bandwidth", "MB/s")
          .field("messageRate", "msg/s")
          .field("communication", "t_pure(us)")
          .field("compute", "t_CPU(us)")
          .field("overlap", "overlap[%]")
          .plain("#repetitions", "defects");

  private String tool = "IMB";

  ImbFormat(PrintedTables tables) {
    super(tables, LEGEND);
  }

  @Override
  public boolean read(Line line) {
    String text = line.text();
    if (text.indexOf('#') < 0) {
      boolean skipped = text.indexOf(';') > 0 && SKIPPED.matcher(text).find();
      if (skipped) {
        tables.note("report-size-skipped", line);
      }
      return skipped;
    }
    Matcher found = BANNER.matcher(text);
    if (found.find()) {
      tool = "IMB " + found.group(1).strip();
    } else if (text.contains(END)) {
      tables.expect(null);
    } else if (found.reset().usePattern(HEAD).find()) {
      head(line, text.substring(0, found.start()), text.substring(found.start()));
    } else {
      return title(line);
    }
    return true;
  }

  private boolean title(Line line) {
    Matcher found = TITLE.matcher(line.text());
    boolean titled = found.find();
    if (titled) {
      String name = PrintedTable.benchmarkName(found.group(1));
      benchmark = name.equals("pingpong") ? "latency" : name;
      announced = tables.begin(line, tool, ToolRun.UNSTATED);
    }
    if (announced != null && found.reset().usePattern(RANKS).find()) {
      announced.ranOn(Integer.parseInt(found.group(1)));
    } else if (announced != null && found.reset().usePattern(MODE).find()) {
      announced.qualify(found.group(1).toLowerCase(Locale.ROOT));
    }
    return titled;
  }

  private void head(Line line, String prefix, String heads) {
    List<ColumnHead> columns =
        COLUMN.matcher(heads).results().map(MatchResult::group).map(this::column).toList();
    if (!readRows(line, prefix, columns, tool)) {
      // No other program prints such a head, so the table counts as unread even without a title.
      if (announced == null) {
        tables.begin(line, tool, ToolRun.UNSTATED);
      }
      announced = null;
    }
  }

  /** Up to version 4, a Mbyte was 2^20 bytes. */
  private ColumnHead column(String printed) {
    return ColumnHead.of(
        tool.matches("IMB [1-4]\\..*") ? printed.replace("Mbytes/", "MiB/") : printed);
  }

  @Override
  boolean failedValidation(Row row) {
    return row.figure("defects") > 0;
  }

  /** Like weft's, the figure is the slowest rank's. */
  @Override
  boolean isRankMean(String name) {
    return false;
  }
}
