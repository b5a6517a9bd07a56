package dev.weft.commands.shared.work;

import static java.util.Objects.requireNonNullElse;

import dev.weft.commands.shared.results.Unit;
import dev.weft.commands.shared.results.UnitScale;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How to find a program's own figure in its output. */
final class Metric {
  /** As C and Fortran print them, or with commas between thousands. */
  private static final String NUMBER =
      "(?:(?<![\\w.])-)?(?:\\d{1,3}(?:,\\d{3})+(?![\\d,])(?:\\.\\d*)?|\\d+\\.?\\d*|\\.\\d+)"
          + "(?:[eEdD][-+]?\\d+)?";

  /** A time as a clock shows it, or a number with the word after it, which may be its unit. */
  private static final Pattern TERM =
      Pattern.compile(
          "(\\d+(?::[0-5]\\d){1,2}(?:\\.\\d+)?)(?!\\d)|(%s)(?: *+([A-Za-zµμ/]++))?"
              .formatted(NUMBER));

  private static final int CLOCK = 1;
  private static final int DIGITS = 2;
  private static final int UNIT = 3;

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

  /**
   * The figure in the first group of the line's last match, or else in all of that match.
   *
   * @return NaN where there are several, of which any could be meant
   */
  Optional<Double> in(String line) {
    return pattern
        .matcher(line)
        .results()
        .map(match -> match.group(Math.min(1, match.groupCount())))
        .filter(text -> text != null)
        .flatMap(text -> figureIn(text).stream())
        .reduce((_, later) -> later);
  }

  private Optional<Double> figureIn(String text) {
    List<MatchResult> terms = TERM.matcher(text).results().toList();
    if (terms.size() <= 1) {
      return terms.stream().findFirst().map(Metric::valueOf);
    }
    if (isOneTime(text, terms)) {
      return Optional.of(terms.stream().mapToDouble(Metric::valueOf).sum());
    }
    // A number that the expression spells out is part of a label, as in "L2 time".
    List<Double> others =
        terms.stream().filter(term -> !isSpeltOut(text, term)).map(Metric::valueOf).toList();
    return Optional.of(others.size() == 1 ? others.getFirst() : Double.NaN);
  }

  private boolean isSpeltOut(String text, MatchResult term) {
    int end = term.group(CLOCK) == null ? term.end(DIGITS) : term.end();
    return pattern.pattern().contains(text.substring(Math.max(0, term.start() - 1), end));
  }

  /** Such as {@code 1m30.5s} or {@code 2 h 5 min}. */
  private static boolean isOneTime(String text, List<MatchResult> terms) {
    for (int i = 1; i < terms.size(); i++) {
      double unit = secondsIn(terms.get(i).group(UNIT));
      if (!text.substring(terms.get(i - 1).end(), terms.get(i).start()).isBlank()
          || !(unit < secondsIn(terms.get(i - 1).group(UNIT)))) {
        return false;
      }
    }
    return true;
  }

  /** A program may print 900 ms in one launch and 1.2 s in the next. */
  private static double valueOf(MatchResult term) {
    if (term.group(CLOCK) != null) {
      return Stream.of(term.group(CLOCK).split(":", -1))
          .mapToDouble(Double::parseDouble)
          .reduce(0, (sum, part) -> 60 * sum + part);
    }
    double number = Double.parseDouble(term.group(DIGITS).replace(",", "").replaceAll("[dD]", "e"));
    double seconds = secondsIn(term.group(UNIT));
    return Double.isNaN(seconds)
        ? number * scaleOf(term.group(UNIT)).map(rate -> rate.convert("1")).orElse(1.0)
        : number * seconds;
  }

  /** NaN for what is no unit of time. */
  private static double secondsIn(@Nullable String unit) {
    return switch (requireNonNullElse(unit, "")) {
      case "h", "hour", "hours" -> 3600;
      case "m", "min", "mins", "minute", "minutes" -> 60;
      case "secs", "second", "seconds" -> 1;
      default ->
          scaleOf(unit)
              .filter(scale -> scale.unit() == Unit.MICROSECONDS)
              .map(scale -> scale.convert("1e-6"))
              .orElse(Double.NaN);
    };
  }

  private static Optional<UnitScale> scaleOf(@Nullable String unit) {
    return Optional.ofNullable(unit).flatMap(UnitScale::of);
  }

  @Override
  public String toString() {
    return pattern.pattern();
  }
}
