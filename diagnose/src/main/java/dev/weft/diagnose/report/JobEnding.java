package dev.weft.diagnose.report;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How a job ended. It is decided apart from the cause. */
public enum JobEnding {
  FINISHED,
  DIED,
  /** The text breaks off. */
  STOPPED,
  UNKNOWN;

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
