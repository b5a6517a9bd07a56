package dev.weft.commands.report;

import dev.weft.commands.report.RowReader.Row;
import dev.weft.diagnose.log.Line;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A tool whose tables have a title, a head and a row for each size. A subclass recognizes titles
 * and heads, and its {@link ColumnLegend} says what the columns mean.
 */
abstract class TableFormat implements ToolFormat {
  static final String UNNAMED = "unnamed";

  final PrintedTables tables;
  private final ColumnLegend legend;

  /** By the latest title. */
  String benchmark = UNNAMED;

  /** The table that has been announced, until its head comes. */
  @Nullable PrintedTable announced;

  TableFormat(PrintedTables tables, ColumnLegend legend) {
    this.tables = tables;
    this.legend = legend;
  }

  /**
   * Has the rows beneath a head read, and returns whether a column holds a figure that weft knows.
   *
   * @param prefix what stands before the head in its line
   * @param tool of a table that no title announced
   */
  final boolean readRows(Line head, String prefix, List<ColumnHead> columns, String tool) {
    ColumnLegend.Main figure = legend.mainAmong(columns).orElse(null);
    if (figure == null) {
      // Its rows are not those of the table before it.
      tables.expect(null);
      return false;
    }
    String name = announced == null ? UNNAMED : benchmark;
    PrintedTable table = announced == null ? tables.begin(head, tool, ToolRun.UNSTATED) : announced;
    announced = null;
    tables.leaveOut(head, legend.unreadAmong(columns, figure));
    int keys = legend.keysAmong(columns);
    tables.expect(
        new RowReader(prefix, columns, keys, row -> add(table, name, figure, row), tables::damage));
    return true;
  }

  /** Whether the row says that the benchmark received wrong data. */
  abstract boolean failedValidation(Row row);

  /** Whether the figure of a benchmark is the mean over its ranks. */
  abstract boolean isRankMean(String name);

  private void add(PrintedTable table, String name, ColumnLegend.Main figure, Row row) {
    if (failedValidation(row)) {
      tables.invalid(row.line());
    }
    double value = row.figure(figure.head());
    Map<String, Double> fields = legend.fieldsOf(row);
    if (isRankMean(name)) {
      fields.put("rankMean", value);
    }
    table.add(legend.benchmarkOf(name, row), legend.bytesOf(row), figure.unit(), value, fields);
  }
}
