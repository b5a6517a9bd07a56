package dev.weft.cli.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A table of figures: every column is aligned right, and one that has no cell is left out. */
final class Columns<T> {
  private final List<T> rows;
  private final List<StringBuilder> lines = new ArrayList<>();

  Columns(List<T> rows) {
    this.rows = rows;
    for (int i = 0; i <= rows.size(); i++) {
      lines.add(new StringBuilder());
    }
  }

  Columns<T> add(String head, Function<T, String> cell) {
    List<String> cells = new ArrayList<>(rows.stream().map(cell).toList());
    if (cells.stream().allMatch(String::isEmpty)) {
      return this;
    }
    cells.addFirst(head);
    int width = 2 + cells.stream().mapToInt(String::length).max().orElseThrow();
    for (int i = 0; i < cells.size(); i++) {
      lines.get(i).repeat(' ', width - cells.get(i).length()).append(cells.get(i));
    }
    return this;
  }

  void write(TerminalText page) {
    lines.forEach(line -> page.line(line.toString()));
  }
}
