package dev.weft.commands.report;

import dev.weft.commands.report.RowReader.Row;
import dev.weft.commands.shared.results.Unit;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the columns of one tool's tables mean, by the {@linkplain ColumnHead#name names} of their
 * heads.
 */
final class ColumnLegend {
  /** The column that holds a table's figure. */
  record Main(String head, Unit unit) {}

  private final Map<String, Unit> figures = new LinkedHashMap<>();
  private final Map<String, String> others = new LinkedHashMap<>();
  private final Set<String> plain = new HashSet<>();
  private final String size;
  private @Nullable String group;
  private @Nullable Pattern percentile;

  /** {@code size} is the column of the message's bytes. */
  ColumnLegend(String size) {
    this.size = size;
  }

  /** A column that numbers groups of ranks, each of which counts as a benchmark. */
  ColumnLegend group(String head) {
    group = head;
    return this;
  }

  /** Columns that become fields such as {@code p99}. The first group has the number. */
  ColumnLegend percentiles(String heads) {
    percentile = Pattern.compile(heads);
    return this;
  }

  /** Columns that may be a table's figure. Those named earlier come first. */
  ColumnLegend figures(Unit unit, String... heads) {
    List.of(heads).forEach(head -> figures.put(head, unit));
    return this;
  }

  /** A column that becomes a further field of each result. */
  ColumnLegend field(String name, String head) {
    others.put(head, name);
    return this;
  }

  /** Columns that hold no measure, such as a count of iterations. */
  ColumnLegend plain(String... heads) {
    plain.addAll(List.of(heads));
    return this;
  }

  Optional<Main> mainAmong(List<ColumnHead> heads) {
    return figures.entrySet().stream()
        .filter(figure -> heads.stream().anyMatch(head -> head.name().equals(figure.getKey())))
        .map(figure -> new Main(figure.getKey(), figure.getValue()))
        .findFirst();
  }

  /** Those whose figures go into no result, as they are printed. */
  List<String> unreadAmong(List<ColumnHead> heads, Main main) {
    return heads.stream()
        .filter(head -> !head.name().equals(main.head()))
        .filter(head -> fieldOf(head.name()).isEmpty() && !plain.contains(head.name()))
        .filter(head -> !isKey(head.name()))
        .map(ColumnHead::printed)
        .toList();
  }

  /** How many of them say what a row measures. */
  int keysAmong(List<ColumnHead> heads) {
    return (int) heads.stream().map(ColumnHead::name).distinct().filter(this::isKey).count();
  }

  String benchmarkOf(String table, Row row) {
    return group != null && row.has(group) ? table + "-group-" + row.text(group) : table;
  }

  long bytesOf(Row row) {
    return row.count(size);
  }

  /** Those that the row's table has. */
  Map<String, Double> fieldsOf(Row row) {
    Map<String, Double> fields = new LinkedHashMap<>();
    for (String head : row.heads().keySet()) {
      fieldOf(head).ifPresent(name -> fields.put(name, row.figure(head)));
    }
    return fields;
  }

  private Optional<String> fieldOf(String head) {
    Matcher found = percentile == null ? null : percentile.matcher(head);
    return found != null && found.matches()
        ? Optional.of("p" + found.group(1))
        : Optional.ofNullable(others.get(head));
  }

  private boolean isKey(String head) {
    return head.equals(size) || head.equals(group);
  }
}
