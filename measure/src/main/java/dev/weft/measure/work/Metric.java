package dev.weft.measure.work;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** How to find a program's own figure in its output. */
final class Metric {
  /** As C and Fortran print them, or with commas between thousands. */
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?:(?<![\\w.])-)?(?:\\d{1,3}(?:,\\d{3})+(?![\\d,])(?:\\.\\d*)?|\\d+\\.?\\d*|\\.\\d+)"
              + "(?:[eEdD][-+]?\\d+)?");

  private final Pattern pattern;
  private final boolean higherIsBetter;

  Metric(String regex, boolean higherIsBetter) {
    try {
      pattern = Pattern.compile(regex);
    } catch (PatternSyntaxException e) {
      throw new IllegalArgumentException("--metric '" + regex + "': " + e.getDescription(), e);
    }
    this.higherIsBetter = higherIsBetter;
  }

  boolean higherIsBetter() {
    return higherIsBetter;
  }

  /** Of the line's last match: the last number in its first group, or else in all of it. */
  Optional<Double> in(String line) {
    return pattern
        .matcher(line)
        .results()
        .map(match -> match.group(Math.min(1, match.groupCount())))
        .filter(text -> text != null)
        .flatMap(text -> NUMBER.matcher(text).results().map(MatchResult::group))
        .map(number -> Double.valueOf(number.replace(",", "").replaceAll("[dD]", "e")))
        .reduce((_, later) -> later);
  }

  @Override
  public String toString() {
    return pattern.pattern();
  }
}
