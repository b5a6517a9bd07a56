package dev.weft.cli.view;

import dev.weft.commands.report.BenchmarkTable;
import dev.weft.commands.report.BenchmarkTable.Column;
import dev.weft.commands.report.BenchmarkTable.Row;
import dev.weft.commands.report.Digest;
import dev.weft.commands.report.SideBySide;
import dev.weft.commands.report.ToolRun;
import java.util.List;

/** The results of several runs as text: a table for each benchmark, then what each run was. */
public final class DigestView {
  private static final int MOST_LINKS = 15;
  private static final int GAP = 2;

  private final TerminalText page;

  public DigestView(TerminalText page) {
    this.page = page;
  }

  public void show(Digest digest) {
    SideBySide.tables(digest).forEach(this::table);
    if (!digest.sources().isEmpty()) {
      page.blank();
    }
    for (ToolRun source : digest.sources()) {
      page.line(source.name());
      page.paragraph("  ", DigestWords.circumstances(source));
    }
    new SavedProfileView(page).show(digest.profiles());
  }

  private void table(BenchmarkTable table) {
    page.blank();
    page.heading(DigestWords.title(table));
    List<Row> all = table.rows();
    List<Row> rows =
        table.axis() == BenchmarkTable.Axis.LINK && !table.ofRatios()
            ? all.stream().limit(MOST_LINKS).toList()
            : all;
    int labels = GAP + rows.stream().mapToInt(row -> row.label().length()).reduce(5, Math::max);
    Columns<Row> block = new Columns<>(rows).add(DigestWords.axis(table), Row::label);
    int used = labels;
    for (Column column : table.columns()) {
      int width = width(column, rows);
      if (used > labels && used + width > TerminalText.WIDTH) {
        block.write(page);
        page.blank();
        block = new Columns<>(rows).add(DigestWords.axis(table), Row::label);
        used = labels;
      }
      int details = detailWidth(column, rows);
      block.add(column.label(), row -> cell(column, row, details));
      used += width;
    }
    block.write(page);
    if (rows.size() < all.size()) {
      page.paragraph("  ", "The slowest of " + all.size() + " links; --format csv lists them all.");
    }
    table.notes().forEach(note -> page.paragraph("  ", note));
  }

  /** Padded, so that the figures stand beneath each other whatever follows them. */
  private static String cell(Column column, Row row, int details) {
    String value = DigestWords.value(column, row);
    return details == 0
        ? value
        : ("%s %-" + details + "s").formatted(value, DigestWords.detail(column, row));
  }

  private static int detailWidth(Column column, List<Row> rows) {
    return rows.stream().mapToInt(row -> DigestWords.detail(column, row).length()).max().orElse(0);
  }

  private static int width(Column column, List<Row> rows) {
    int details = detailWidth(column, rows);
    return GAP
        + rows.stream()
            .mapToInt(row -> cell(column, row, details).length())
            .reduce(column.label().length(), Math::max);
  }
}
