package dev.weft.measure.profile.verdict;

import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.rules.Sighting;

/**
 * A cause, and by about how much the job would have ended sooner without it.
 *
 * @param ofSettings whether a setting removes it, so that even a small loss is worth a word
 */
record Loss(double seconds, Sighting cause, boolean ofSettings) {
  Loss(double seconds, Sighting cause) {
    this(seconds, cause, false);
  }

  static Evidence evidence(String text) {
    return Evidence.of("profile", text);
  }
}
