package dev.weft.cluster.process;

import java.time.Duration;

/**
 * When a child is stopped.
 *
 * @param overtime how much longer it may run for as long as it keeps computing
 * @param outputBytes counts stdout and stderr together
 */
public record ChildLimits(Duration time, Duration overtime, long outputBytes) {
  /** For the user's own program alone. */
  public static final ChildLimits NONE =
      new ChildLimits(Duration.ofNanos(Long.MAX_VALUE), Long.MAX_VALUE);

  /** For a tool that prints what it knows and ends. On a busy host it is slow, and yet not hung. */
  public static final ChildLimits TOOL =
      new ChildLimits(Duration.ofSeconds(20), Duration.ofSeconds(50), 8 << 20);

  public ChildLimits(Duration time, long outputBytes) {
    this(time, Duration.ZERO, outputBytes);
  }

  /** With no overtime. */
  public ChildLimits withTime(Duration other) {
    return new ChildLimits(other, outputBytes);
  }
}
