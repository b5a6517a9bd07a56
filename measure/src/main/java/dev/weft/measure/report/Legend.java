package dev.weft.measure.report;

import dev.weft.measure.report.Rows.Row;
import dev.weft.measure.results.Unit;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What the columns of one tool's tables mean, by the {@linkplain Head#name names} of their heads.
 */
final class Legend {
  /** The column that holds a table's figure. */
  record Main(String head, Unit unit) {}

  private final Map<String, Unit> figures = new LinkedHashMap<>();
  private final Map<String, String> others = new LinkedHashMap<>();
  private final Set<String> plain = new HashSet<>();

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

  /** Columns that hold no measure, such as a size or a count of iterations. */
  Legend plain(String... heads) {
    plain.addAll(List.of(heads));
    return this;
  }

  Optional<Main> mainAmong(List<Head> heads) {
    return figures.entrySet().stream()
        .filter(figure -> heads.stream().anyMatch(head -> head.name().equals(figure.getKey())))
        .map(figure -> new Main(figure.getKey(), figure.getValue()))
        .findFirst();
  }

  /** Those whose figures go into no result, as they are printed. */
  List<String> unreadAmong(List<Head> heads, Main main) {
    return heads.stream()
        .filter(head -> !head.name().equals(main.head()))
        .filter(head -> !others.containsKey(head.name()) && !plain.contains(head.name()))
        .map(Head::printed)
        .toList();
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
