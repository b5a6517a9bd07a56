package dev.weft.measure.report;

import dev.weft.diagnose.log.Line;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Tells the rows of one table of OSU or IMB from the noise between them, and from damaged rows. */
final class Rows {
  enum Kind {
    ROW,
    DAMAGED,
    NOISE
  }

  /** The cells of a line, by the names of their columns. */
  record Row(Line line, Map<String, String> cells) {
    boolean has(String column) {
      return cells.containsKey(column);
    }

    String text(String column) {
      return cells.getOrDefault(column, "0");
    }

    double figure(String column) {
      return Double.parseDouble(text(column));
    }

    long count(String column) {
      return Long.parseLong(text(column));
    }
  }

  static final String VALIDATION = "Validation";

  private static final Pattern COUNT = Pattern.compile("\\d{1,18}");
  private static final Pattern FIGURE = Pattern.compile("\\d{1,18}(?:\\.\\d+)?");
  private static final Pattern CHECK = Pattern.compile("Pass|Fail");
  private static final Pattern FIGURE_LIKE = Pattern.compile("-?(?:\\d+[.,]\\d.*|nan|inf)");
  private static final Pattern GAP = Pattern.compile("\\s+");

  private final String prefix;
  private final List<String> columns;
  private final int keys;
  private final Consumer<Row> table;
  private final Set<List<String>> seen = new HashSet<>();
  private List<String> previous = List.of();

  /**
   * Reads the rows beneath a head.
   *
   * @param prefix what stands before the head, and so before each row: the host's name under pdsh
   * @param keys how many columns say what a row measures, the size being the last; a table with
   *     none has one row
   */
  Rows(String prefix, List<String> columns, int keys, Consumer<Row> table) {
    this.prefix = prefix.strip();
    this.columns = columns;
    this.keys = keys;
    this.table = table;
  }

  Kind read(Line line, boolean lastOfLog) {
    String text = line.text().strip();
    String own = text.startsWith(prefix) ? text.substring(prefix.length()) : text;
    List<String> words = GAP.splitAsStream(own).filter(word -> !word.isEmpty()).toList();
    if (words.isEmpty() || (keys == 0 && !seen.isEmpty())) {
      return Kind.NOISE;
    }
    List<String> cells = cells(words);
    if (cells.isEmpty()) {
      return resemblesRow(words) ? Kind.DAMAGED : Kind.NOISE;
    }
    if (((lastOfLog || !isDue(cells)) && lacksDecimals(cells))
        || !seen.add(cells.subList(0, keys))) {
      return Kind.DAMAGED;
    }
    Map<String, String> named = new LinkedHashMap<>();
    for (int i = 0; i < cells.size(); i++) {
      named.put(columns.get(i), cells.get(i));
    }
    previous = cells;
    table.accept(new Row(line, named));
    return Kind.ROW;
  }

  /** Where other words share the line, it is a row only if it has the size that is due. */
  private List<String> cells(List<String> words) {
    int width = columns.size();
    if (words.size() <= width) {
      return words.size() == width && fits(words) ? words : List.of();
    }
    List<String> head = words.subList(0, width);
    if (fits(head) && isDue(head) && !Character.isDigit(words.get(width).charAt(0))) {
      return head;
    }
    List<String> tail = words.subList(words.size() - width, words.size());
    return fits(tail) && isDue(tail) && !previous.isEmpty() ? tail : List.of();
  }

  private boolean fits(List<String> cells) {
    for (int i = 0; i < cells.size(); i++) {
      Pattern form = i < keys ? COUNT : columns.get(i).equals(VALIDATION) ? CHECK : FIGURE;
      if (!form.matcher(cells.get(i)).matches()) {
        return false;
      }
    }
    // Every table has a column with decimals, which a stray count or date has not.
    return cells.stream().anyMatch(cell -> cell.contains("."));
  }

  private boolean isDue(List<String> words) {
    if (keys == 0 || words.size() < keys) {
      return false;
    }
    String size = words.get(keys - 1);
    return previous.isEmpty()
        ? size.equals("0") || size.equals("1")
        : size.equals(Long.toString(Math.max(1, 2 * Long.parseLong(previous.get(keys - 1)))));
  }

  private boolean resemblesRow(List<String> words) {
    if (!Character.isDigit(words.getFirst().charAt(0))) {
      return false;
    }
    boolean rowSized = words.size() <= columns.size() + 1;
    return (isDue(words) && (rowSized || !Character.isLetter(words.get(1).charAt(0))))
        || (rowSized && words.stream().skip(1).anyMatch(FIGURE_LIKE.asMatchPredicate()));
  }

  /** A tool prints a column with fixed decimals: this row was cut, or is not the tool's. */
  private boolean lacksDecimals(List<String> cells) {
    return !previous.isEmpty() && decimals(cells.getLast()) < decimals(previous.getLast());
  }

  private static int decimals(String figure) {
    return figure.contains(".") ? figure.length() - figure.indexOf('.') - 1 : 0;
  }
}
