package dev.weft.cli;

import dev.weft.cli.view.TerminalText;
import dev.weft.cluster.process.Terminal;

/** One line of progress on stderr, rewritten in place. It shows only on a terminal. */
final class StatusLine implements AutoCloseable {
  private final boolean visible = Terminal.isAt(2);
  private int width;

  synchronized void show(String text) {
    String line = "weft: " + TerminalText.printable(text);
    rewrite(line.substring(0, Math.min(line.length(), TerminalText.WIDTH - 1)));
  }

  /** Leaves the line empty, for the results. */
  @Override
  public synchronized void close() {
    rewrite("");
  }

  private void rewrite(String line) {
    if (visible) {
      System.err.print(line + " ".repeat(Math.max(0, width - line.length())) + "\r");
      System.err.flush();
      width = line.length();
    }
  }
}
