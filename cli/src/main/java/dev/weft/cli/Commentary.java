package dev.weft.cli;

import dev.weft.cli.view.Page;
import dev.weft.measure.compare.Compare;

/** The progress of a long command on stderr: a status line, and notes that stay. */
final class Commentary implements Compare.Observer, AutoCloseable {
  private final StatusLine status = new StatusLine();

  @Override
  public void doing(String what) {
    status.show(what);
  }

  @Override
  public void noticed(String what) {
    status.close();
    Page page = Output.stderr();
    page.paragraph("weft: ", what);
    page.flush();
  }

  @Override
  public void close() {
    status.close();
  }
}
