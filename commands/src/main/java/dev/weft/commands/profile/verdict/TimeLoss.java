package dev.weft.commands.profile.verdict;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.report.Evidence;

/**
 * A cause, and by about how much the job would have ended sooner without it.
 *
 * @param ofSettings whether a setting removes it, so that even a small loss is worth a word
 */
record TimeLoss(double seconds, Detection cause, boolean ofSettings) {
  TimeLoss(double seconds, Detection cause) {
    this(seconds, cause, false);
  }

  static Evidence evidence(String text) {
    return Evidence.of("profile", text);
  }
}
