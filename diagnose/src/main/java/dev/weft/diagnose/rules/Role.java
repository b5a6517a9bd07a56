package dev.weft.diagnose.rules;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How much a message tells about why a job failed, from the most to the least. */
public enum Role {
  CAUSE,
  SYMPTOM,
  /** The scheduler ended the job. It is a symptom, for a job that hangs meets its limit too. */
  LIMIT,
  /** The application's own error. It counts as a cause where nothing failed before it. */
  APPLICATION,
  FORM,
  ENDING,
  AFTERMATH,
  /** A failed transfer. It is a symptom where nothing failed before it, and else aftermath. */
  ECHO;

  /** Whether it stands back for any other rule that knows the same message. */
  boolean isFallback() {
    return this == APPLICATION || this == FORM;
  }

  boolean reportsDeath() {
    return compareTo(ENDING) >= 0;
  }

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
