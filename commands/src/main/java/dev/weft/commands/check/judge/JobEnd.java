package dev.weft.commands.check.judge;

import dev.weft.cluster.process.ChildExit;

/** How a job came to its end. */
public enum JobEnd {
  SUCCEEDED,
  FAILED,
  TIMED_OUT,
  INTERRUPTED,
  /** By weft, for a deadlock. */
  DISMISSED;

  public static JobEnd of(ChildExit ending) {
    return switch (ending) {
      case ChildExit.TimedOut _ -> TIMED_OUT;
      case ChildExit.Dismissed _ -> DISMISSED;
      default -> ending.succeeded() ? SUCCEEDED : FAILED;
    };
  }
}
