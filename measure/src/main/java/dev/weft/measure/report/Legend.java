package dev.weft.measure.report;

import dev.weft.measure.report.Rows.Row;
import dev.weft.measure.results.Unit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the columns of one tool's tables mean, by their heads. */
final class Legend {
  /** The column that holds a table's figure. */
  record Main(String head, Unit unit) {}

  private final Map<String, Unit> figures = new LinkedHashMap<>();
  private final Map<String, String> others = new LinkedHashMap<>();

  /** Columns that may be a table's figure. Those named earlier come first. */
  Legend figures(Unit unit, String... heads) {
    List.of(heads).forEach(head -> figures.put(head, unit));
    return this;
  }

  /** A column that becomes a further field of each result. */
  Legend field(String name, String head) {
    others.put(head, name);
    return this;
  }

  Optional<Main> mainAmong(List<String> heads) {
    return figures.entrySet().stream()
        .filter(figure -> heads.contains(figure.getKey()))
        .map(figure -> new Main(figure.getKey(), figure.getValue()))
        .findFirst();
  }

  /** Those that the row's table has. */
  Map<String, Double> fieldsOf(Row row) {
    Map<String, Double> fields = new LinkedHashMap<>();
    others.forEach(
        (head, name) -> {
          if (row.has(head)) {
            fields.put(name, row.figure(head));
          }
        });
    return fields;
  }
}
