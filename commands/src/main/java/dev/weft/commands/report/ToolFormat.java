package dev.weft.commands.report;

import dev.weft.diagnose.log.Line;

/** What one tool prints. It sees every line of one log, in order. */
interface ToolFormat {
  /** Returns whether the line was the tool's. */
  boolean read(Line line);
}
