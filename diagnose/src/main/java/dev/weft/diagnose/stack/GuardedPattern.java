package dev.weft.diagnose.stack;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A pattern with a plain word that guards it, so that it is compiled only for text that needs it.
 */
public final class GuardedPattern {
  private final String word;
  private final String regex;
  private @Nullable Pattern pattern;

  /** The word is in lower case, and stands in every line that the pattern is found in. */
  public GuardedPattern(String word, String regex) {
    this.word = word;
    this.regex = regex;
  }

  public String word() {
    return word;
  }

  /**
   * Looks for the pattern, ignoring case. The caller lowers a line's case once for all patterns.
   */
  public Optional<MatchResult> in(String text, String lowerCase) {
    if (!lowerCase.contains(word)) {
      return Optional.empty();
    }
    Pattern compiled = pattern;
    if (compiled == null) {
      compiled = Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
      pattern = compiled;
    }
    Matcher matcher = compiled.matcher(text);
    return matcher.find() ? Optional.of(matcher) : Optional.empty();
  }
}
