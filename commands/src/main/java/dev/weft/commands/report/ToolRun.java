package dev.weft.commands.report;

import dev.weft.commands.shared.results.BenchRun;

/**
 * One run of one tool, which is one column wherever results stand side by side.
 *
 * @param name the file's, with a line where it holds several runs
 * @param tool with its version and the options that change its figures, as far as it prints them
 */
public record ToolRun(String name, String tool, BenchRun run) {
  public static final String WEFT = "weft";

  /** Stands for the ranks or the bytes of a result whose tool does not print them. */
  public static final int UNSTATED = 0;

  public boolean isWefts() {
    return tool.equals(WEFT);
  }
}
