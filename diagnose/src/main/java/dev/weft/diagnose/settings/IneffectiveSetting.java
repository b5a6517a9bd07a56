package dev.weft.diagnose.settings;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.report.Evidence;

/**
 * An assignment that never reaches the job, because of how it was typed.
 *
 * @param name the variable that was meant
 */
record IneffectiveSetting(Kind kind, String name, String value, Evidence source) implements Fact {
  /** What went wrong. */
  enum Kind {
    /** {@code export $NAME=value}. */
    DOLLAR,
    /** {@code export NAME = value}. */
    SPACES,
    /** {@code NAME=value} on a line of its own in a script. */
    NOT_EXPORTED
  }
}
