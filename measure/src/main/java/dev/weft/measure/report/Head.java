package dev.weft.measure.report;

import dev.weft.measure.results.Scale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The head of a column.
 *
 * @param name without spaces, and with weft's unit: {@code t[msec]} is {@code t(us)}
 * @param scale null where it states no unit that weft knows
 */
record Head(String printed, String name, @Nullable Scale scale) {
  private static final Pattern BRACKETED = Pattern.compile("(.*)[(\\[](.+)[)\\]]");

  static Head of(String printed) {
    String text = printed.replace(" ", "");
    Matcher parts = BRACKETED.matcher(text);
    boolean bracketed = parts.matches();
    Scale scale = Scale.of(bracketed ? parts.group(2) : text).orElse(null);
    if (scale == null) {
      return new Head(printed, text, null);
    }
    return new Head(
        printed,
        bracketed ? parts.group(1) + "(" + scale.unit() + ")" : scale.unit().toString(),
        scale);
  }

  double convert(String figure) {
    return scale == null ? Double.parseDouble(figure) : scale.convert(figure);
  }
}
