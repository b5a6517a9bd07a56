package dev.weft.cli.view;

import dev.weft.commands.report.HostRow;
import dev.weft.commands.report.HostTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The table of hosts as text. Of a large cluster it lists the first, which are the worst. */
public final class HostTableView {
  private static final int MOST_HOSTS = 12;

  private final TerminalText page;

  public HostTableView(TerminalText page) {
    this.page = page;
  }

  public void show(@Nullable HostTable table) {
    if (table == null) {
      return;
    }
    page.blank();
    page.heading(HostWords.tally(table));
    List<List<String>> lines = new ArrayList<>();
    for (HostRow row : table.rows().stream().limit(MOST_HOSTS).toList()) {
      if (lines.isEmpty()) {
        lines.add(List.of("host", "result", "memory", "slowest link", ""));
      }
      HostRow.Memory memory = row.memory();
      HostRow.Link link = row.slowestLink();
      lines.add(
          List.of(
              row.name(),
              row.status().toString(),
              memory == null ? "-" : HostWords.speed(memory.bandwidth()),
              link == null ? "-" : HostWords.speed(link.bandwidth()),
              row.findings().isEmpty() ? row.reason() : String.join(", ", row.findings())));
    }
    page.table("  ", lines);
    if (table.rows().size() > MOST_HOSTS) {
      page.paragraph("  ", "The page and --format json list every host.");
    }
    HostWords.limits(table).forEach(limit -> page.paragraph("  ", limit));
  }
}
