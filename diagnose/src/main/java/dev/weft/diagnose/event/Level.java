package dev.weft.diagnose.event;

/** How grave a message says that it is, from the mildest. */
public enum Level {
  /** A warning, or a word such as "hangs" that leaves a doubt. */
  WARNING,
  /** An error, which a program may survive. */
  ERROR,
  /** An error after which the program ends. */
  FATAL,
  /** Someone else's report that a process or the job has died. It gives no reason. */
  DEATH;

  public boolean isAtLeast(Level other) {
    return compareTo(other) >= 0;
  }
}
