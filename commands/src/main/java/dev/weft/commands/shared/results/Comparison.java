package dev.weft.commands.shared.results;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One figure of an arm, divided by the first arm's.
 *
 * @param pairs in how many rounds both arms gave the figure, up to the look that judged it; null in
 *     a file that does not say
 * @param confidence of this interval alone; null in a file that does not say
 * @param moreLaunches about how many more of each arm would decide; null where it is decided, lies
 *     too close to the margin for any number, or its arm was given up
 */
public record Comparison(
    int arm,
    String benchmark,
    int ranks,
    long bytes,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String link,
    String unit,
    double ratio,
    double low,
    double high,
    Outcome outcome,
    @Nullable Integer pairs,
    @Nullable Double confidence,
    @Nullable Integer moreLaunches) {

  /** Where the interval lies. */
  public enum Outcome {
    BETTER,
    WORSE,
    SAME,
    INCONCLUSIVE;

    public boolean isDifference() {
      return this == BETTER || this == WORSE;
    }

    @JsonValue
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** One pair gives a ratio, and says nothing of how far the true one may lie from it. */
  public boolean hasInterval() {
    return pairs == null ? low < high : pairs > 1;
  }

  public boolean isOf(Figure figure) {
    return benchmark.equals(figure.benchmark())
        && ranks == figure.ranks()
        && bytes == figure.bytes()
        && Objects.equals(link, figure.link());
  }
}
