package dev.weft.commands.report;

import static java.util.Comparator.comparingLong;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.log.Line;
import dev.weft.diagnose.report.Evidence;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The tables of one log. Each stays open, whatever noise falls into it, until the next begins. */
final class PrintedTables {
  /** Hydra labels every write, so a rank's label may stand in the middle of its line. */
  private static final Pattern INNER_LABEL = Pattern.compile("\\[\\d+\\](?: |$)");

  private static final int MOST_TABLES = 2_000;
  private static final int MOST_LINES = 50_000;

  private final List<ToolFormat> formats =
      List.of(new OsuFormat(this), new ImbFormat(this), new StreamFormat(this));
  private final List<PrintedTable> all = new ArrayList<>();
  private final List<Line> damaged = new ArrayList<>();
  private final List<Line> unitless = new ArrayList<>();
  private final Map<String, Evidence> leftOut = new LinkedHashMap<>();
  private final List<Detection> detections = new ArrayList<>();
  private @Nullable RowReader rows;
  private int lines;

  /** Held back, because the last line of a log may have been cut anywhere. */
  private @Nullable Line latest;

  void read(Line line) {
    String text = INNER_LABEL.matcher(line.text()).replaceAll(" ").stripTrailing();
    if (!text.isEmpty()) {
      offerLatest(false);
      latest = new Line(line.source(), line.number(), text);
    }
  }

  void end() {
    offerLatest(true);
    expect(null);
    damaged.sort(comparingLong(Line::number));
    damaged.forEach(line -> note("report-row-damaged", line));
    unitless.forEach(line -> note("report-unit-unknown", line));
    detections.addAll(LeftOut.detections(leftOut));
    all.stream()
        .filter(table -> table.results().isEmpty())
        .forEach(table -> note("report-table-unread", table.heading()));
  }

  private void offerLatest(boolean last) {
    if (latest == null) {
      return;
    }
    if (offer(latest, last) && (++lines > MOST_LINES || all.size() > MOST_TABLES)) {
      throw new UncheckedIOException(
          new IOException(
              "it holds more than %d tables or %d lines of tables, the limit for one file"
                  .formatted(MOST_TABLES, MOST_LINES)));
    }
  }

  /** Returns whether the line belongs to a table. */
  private boolean offer(Line line, boolean last) {
    for (ToolFormat format : formats) {
      if (format.read(line)) {
        return true;
      }
    }
    return rows != null && rows.read(line, last);
  }

  PrintedTable begin(Line heading, String tool, int ranks) {
    expect(null);
    all.add(new PrintedTable(heading, tool, ranks));
    return all.getLast();
  }

  /** Says what reads the lines that no format takes; null when a table has ended. */
  void expect(@Nullable RowReader rows) {
    if (this.rows != null) {
      this.rows.end();
    }
    this.rows = rows;
  }

  void damage(Line line) {
    damaged.add(line);
  }

  void lackUnit(Line row) {
    unitless.add(row);
  }

  /** Records the columns or loops in a line that weft has no place for. */
  void leaveOut(Line line, List<String> names) {
    names.forEach(name -> leftOut.putIfAbsent(name, line.quote()));
  }

  void invalid(Line line) {
    note("report-validation-failed", line);
  }

  void note(String rule, Line line) {
    detections.add(Detection.of(rule, line.quote()));
  }

  List<PrintedTable> all() {
    return all;
  }

  List<Line> damaged() {
    return damaged;
  }

  List<Line> unitless() {
    return unitless;
  }

  List<Detection> detections() {
    return detections;
  }
}
