package dev.weft.commands.report;

import static java.util.Objects.requireNonNull;

import dev.weft.diagnose.log.Line;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells the rows of one table of OSU or IMB from the noise between them, and from damaged rows. */
final class RowReader {
  /** The cells of a line and their heads, by the names of those. */
  record Row(Line line, Map<String, ColumnHead> heads, Map<String, String> cells) {
    boolean has(String column) {
      return cells.containsKey(column);
    }

    String text(String column) {
      return cells.getOrDefault(column, "0");
    }

    /** In weft's unit. */
    double figure(String column) {
      return has(column) ? requireNonNull(heads.get(column)).convert(text(column)) : 0;
    }

    long count(String column) {
      return Long.parseLong(text(column));
    }
  }

  /** A line in words, with where each stands. */
  private record Words(Line line, List<MatchResult> places, List<String> all) {}

  static final String VALIDATION = "Validation";

  private static final Pattern COUNT = Pattern.compile("\\d{1,18}");
  private static final Pattern FIGURE = Pattern.compile("\\d{1,18}(?:\\.\\d+)?");
  private static final Pattern CHECK = Pattern.compile("Pass|Fail");
  private static final Pattern FIGURE_LIKE = Pattern.compile("-?(?:\\d+[.,]\\d.*|nan|inf)");
  private static final Pattern WORD = Pattern.compile("\\S+");
  private static final int MOST_DOUBTFUL = 1000;

  private final String prefix;
  private final List<ColumnHead> columns;
  private final Map<String, ColumnHead> heads = new LinkedHashMap<>();
  private final int keys;
  private final Consumer<Row> table;
  private final Consumer<Line> damage;
  private final Set<List<String>> seen = new HashSet<>();

  /** The latest lines that may hold a row among other output. The next row decides. */
  private final Deque<Words> doubtful = new ArrayDeque<>();

  private List<String> previous = List.of();

  /** The last row that had its line to itself, which shows where the tool puts its columns. */
  private @Nullable Words model;

  /** Whether the last size was twice that before it, as in all tables but those of chosen sizes. */
  private boolean doubling;

  /**
   * Reads the rows beneath a head.
   *
   * @param prefix what stands before the head, and so before each row: the host's name under pdsh
   * @param keys how many columns say what a row measures, the size being the last; a table with
   *     none has one row
   */
  RowReader(
      String prefix,
      List<ColumnHead> columns,
      int keys,
      Consumer<Row> table,
      Consumer<Line> damage) {
    // Digits that were glued to the head are no label, and a size may start with them.
    this.prefix = COUNT.matcher(prefix.strip()).matches() ? "" : prefix.strip();
    this.columns = columns;
    this.keys = keys;
    this.table = table;
    this.damage = damage;
    columns.forEach(head -> heads.put(head.name(), head));
  }

  /** Returns whether the line is the table's, whole or damaged. */
  boolean read(Line line, boolean lastOfLog) {
    Words words = split(line);
    if (words.all.isEmpty() || (keys == 0 && !seen.isEmpty())) {
      return false;
    }
    List<String> cells = cells(words);
    if (cells.isEmpty()) {
      return noRow(words);
    }
    boolean whole = cells.equals(words.all);
    if (((lastOfLog || !isDue(cells)) && lacksDecimals(cells))
        || seen.contains(cells.subList(0, keys))
        || (doubling && !isDue(cells) && cells.get(keys - 1).endsWith(Long.toString(due())))) {
      damage.accept(line);
      return true;
    }
    if (whole) {
      model = words;
    }
    if (keys > 0) {
      settle(size(cells));
    }
    add(line, cells);
    return true;
  }

  /** No later row will show that the size which is due is missing. */
  void end() {
    doubtful.stream()
        .filter(words -> !previous.isEmpty() && !endingIn(words, due()).isEmpty())
        .forEach(words -> damage.accept(words.line));
  }

  private Words split(Line line) {
    String text = line.text().strip();
    String own = text.startsWith(prefix) ? text.substring(prefix.length()) : text;
    List<MatchResult> places = WORD.matcher(own).results().toList();
    return new Words(line, places, places.stream().map(MatchResult::group).toList());
  }

  /** Where other output shares the line, it is a row only if it has the size that is due. */
  private List<String> cells(Words words) {
    int width = columns.size();
    if (words.all.size() < width) {
      return List.of();
    }
    List<String> shared = previous.isEmpty() ? List.of() : alignedAtEnd(words, due());
    if (!shared.isEmpty()) {
      return shared;
    }
    List<String> head = words.all.subList(0, width);
    boolean alone = words.all.size() == width;
    return fits(head)
            && (alone || (isDue(head) && !Character.isDigit(words.all.get(width).charAt(0))))
        ? head
        : List.of();
  }

  private boolean noRow(Words words) {
    // Three columns of figures do not stand at the end of a program's own line by chance.
    boolean wide =
        columns.size() > 2
            && !previous.isEmpty()
            && fits(tail(words))
            && hasSameDecimals(tail(words), previous);
    if (wide || resemblesRow(words.all)) {
      damage.accept(words.line);
      return true;
    }
    if (keys > 0 && words.line.text().chars().anyMatch(Character::isDigit)) {
      doubtful.add(words);
      if (doubtful.size() > MOST_DOUBTFUL) {
        doubtful.remove();
      }
    }
    return false;
  }

  /** Looks among the doubtful lines for the sizes that are missing before this one. */
  private void settle(long next) {
    long last = previous.isEmpty() ? -1 : size(previous);
    Deque<Long> missing = new ArrayDeque<>();
    for (long size = next; size > 0 && size / 2 > last && (size == 1 || size % 2 == 0); size /= 2) {
      missing.addFirst(size / 2);
    }
    Set<Line> unread = new LinkedHashSet<>();
    for (long size : missing) {
      List<Words> rows =
          doubtful.stream().filter(one -> !alignedAtEnd(one, size).isEmpty()).toList();
      if (rows.size() == 1) {
        doubtful.remove(rows.getFirst());
        add(rows.getFirst().line, endingIn(rows.getFirst(), size));
      } else {
        // A table may start at any size, so before its first row it takes more to suspect a line.
        doubtful.stream()
            .filter(
                one ->
                    last < 0
                        ? !endingIn(one, size).isEmpty()
                        : one.line.text().contains(Long.toString(size)))
            .forEach(one -> unread.add(one.line));
      }
    }
    unread.forEach(damage);
    doubtful.clear();
  }

  private void add(Line line, List<String> cells) {
    Map<String, String> named = new LinkedHashMap<>();
    for (int i = 0; i < cells.size(); i++) {
      named.put(columns.get(i).name(), cells.get(i));
    }
    doubling = keys > 0 && !previous.isEmpty() && isDue(cells);
    previous = cells;
    seen.add(cells.subList(0, keys));
    table.accept(new Row(line, heads, named));
  }

  /** The row of that size at the end of a line, if its columns lie as in the other rows. */
  private List<String> alignedAtEnd(Words words, long size) {
    List<String> cells = endingIn(words, size);
    if (cells.isEmpty() || model == null || !hasSameDecimals(cells, model.all)) {
      return List.of();
    }
    int own = afterSize(words);
    int usual = afterSize(model);
    // IMB sets a size flush right, and OSU flush left.
    boolean right = own == usual && cells.equals(tail(words));
    boolean left = own + cells.get(keys - 1).length() == usual + model.all.get(keys - 1).length();
    return right || left ? cells : List.of();
  }

  /** How many characters follow the size in a line that ends with a row. */
  private int afterSize(Words words) {
    int size = words.all.size() - columns.size() + keys - 1;
    return words.places.getLast().end() - words.places.get(size).end();
  }

  /** The last words as a row of that size, less what is glued in front of it; or none. */
  private List<String> endingIn(Words words, long size) {
    List<String> cells = new ArrayList<>(tail(words));
    String digits = Long.toString(size);
    if (keys == 0 || cells.isEmpty() || !cells.get(keys - 1).endsWith(digits)) {
      return List.of();
    }
    cells.set(keys - 1, digits);
    return fits(cells) ? cells : List.of();
  }

  private List<String> tail(Words words) {
    int count = words.all.size();
    return count < columns.size() ? List.of() : words.all.subList(count - columns.size(), count);
  }

  private boolean fits(List<String> cells) {
    for (int i = 0; i < cells.size(); i++) {
      Pattern form = i < keys ? COUNT : columns.get(i).name().equals(VALIDATION) ? CHECK : FIGURE;
      if (!form.matcher(cells.get(i)).matches()) {
        return false;
      }
    }
    // Every table has a column with decimals, which a stray count or date has not.
    return cells.stream().anyMatch(cell -> cell.contains("."));
  }

  private long size(List<String> cells) {
    return Long.parseLong(cells.get(keys - 1));
  }

  private long due() {
    return Math.max(1, 2 * size(previous));
  }

  private boolean isDue(List<String> words) {
    if (keys == 0 || words.size() < keys) {
      return false;
    }
    String size = words.get(keys - 1);
    return previous.isEmpty()
        ? size.equals("0") || size.equals("1")
        : size.equals(Long.toString(due()));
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

  private static boolean hasSameDecimals(List<String> cells, List<String> row) {
    return cells.stream()
        .map(RowReader::decimals)
        .toList()
        .equals(row.stream().map(RowReader::decimals).toList());
  }

  private static int decimals(String figure) {
    return figure.contains(".") ? figure.length() - figure.indexOf('.') - 1 : 0;
  }
}
