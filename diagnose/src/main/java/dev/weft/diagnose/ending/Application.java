package dev.weft.diagnose.ending;

import dev.weft.diagnose.log.Phrase;
import org.jspecify.annotations.Nullable;

/**
 * A program whose output shows where a run begins and ends.
 *
 * @param banner opens a run. It is printed to the same stream as the closing line
 * @param closing ends a good run. Its case counts, for scripts echo "Job done." too
 * @param lastWord a line that ends a good run too, but is too short to scan for
 * @param fatal marks the error with which it gives up, where the usual words do not
 */
record Application(
    String name, Phrase banner, Phrase closing, @Nullable String lastWord, @Nullable String fatal) {
  static Application named(String name, String banner, String closing) {
    return new Application(name, milestone(banner), milestone("(?-i:" + closing + ")"), null, null);
  }

  static Phrase milestone(String expression) {
    return new Phrase(expression, Phrase.Use.MILESTONE);
  }

  Application orLastWord(String word) {
    return new Application(name, banner, closing, word, fatal);
  }

  Application failing(String expression) {
    return new Application(name, banner, closing, lastWord, expression);
  }
}
