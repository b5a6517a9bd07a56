package dev.weft.measure.check.judge;

import dev.weft.cluster.process.Ending;

/** How a job came to its end. */
public enum Stop {
  SUCCEEDED,
  FAILED,
  TIMED_OUT,
  INTERRUPTED,
  /** By weft, for a deadlock. */
  DISMISSED;

  public static Stop of(Ending ending) {
    return switch (ending) {
      case Ending.TimedOut _ -> TIMED_OUT;
      case Ending.Dismissed _ -> DISMISSED;
      default -> ending.succeeded() ? SUCCEEDED : FAILED;
    };
  }
}
