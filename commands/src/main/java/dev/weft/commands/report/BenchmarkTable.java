package dev.weft.commands.report;

import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * One benchmark, with a column for each run.
 *
 * @param ofRatios whether the cells are ratios, where 1 is no change
 * @param notes what a reader must know to compare the columns
 */
public record BenchmarkTable(
    String title,
    String unit,
    Axis axis,
    boolean ofRatios,
    List<Column> columns,
    List<String> notes) {

  /** What differs from row to row. */
  public enum Axis {
    SIZE,
    RANKS,
    LOOP,
    LINK
  }

  /**
   * A row.
   *
   * @param position on the axis: bytes, ranks, or else only an order
   */
  public record Row(long position, String label) {}

  /**
   * One run's figures.
   *
   * @param verbatim whether they are as another tool printed them, and so not to be rounded
   */
  public record Column(String label, boolean verbatim, Map<Row, Cell> cells) {}

  /**
   * A figure and its interval.
   *
   * @param remark that a link is slow, or the outcome of a comparison; mostly empty
   */
  public record Cell(double value, double low, double high, String remark) {
    public boolean hasInterval() {
      return low < high;
    }
  }

  /** The rows of all columns, by position. Links come with the slowest first. */
  public List<Row> rows() {
    return columns.stream()
        .flatMap(column -> column.cells().entrySet().stream())
        .sorted(
            Comparator.comparingDouble(
                cell ->
                    axis == Axis.LINK
                        ? cell.getValue().value()
                        : (double) cell.getKey().position()))
        .map(Map.Entry::getKey)
        .distinct()
        .toList();
  }
}
