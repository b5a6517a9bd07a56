package dev.weft.cli;

import dev.weft.cli.view.TerminalText;
import dev.weft.commands.compare.Compare;

/** The progress of a long command on stderr: a status line, and notes that stay. */
final class ProgressReporter implements Compare.Observer, AutoCloseable {
  private final StatusLine status = new StatusLine();

  @Override
  public void doing(String what) {
    status.show(what);
  }

  @Override
  public void noticed(String what) {
    status.close();
    TerminalText page = FormatMixin.stderr();
    page.paragraph("weft: ", what);
    page.flush();
  }

  @Override
  public void close() {
    status.close();
  }
}
