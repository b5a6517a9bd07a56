package dev.weft.measure.profile.verdict;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.report.Evidence;

/**
 * A cause, and by about how much the job would have ended sooner without it.
 *
 * @param ofSettings whether a setting removes it, so that even a small loss is worth a word
 */
record Loss(double seconds, Detection cause, boolean ofSettings) {
  Loss(double seconds, Detection cause) {
    this(seconds, cause, false);
  }

  static Evidence evidence(String text) {
    return Evidence.of("profile", text);
  }
}
