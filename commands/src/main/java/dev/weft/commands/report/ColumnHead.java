package dev.weft.commands.report;

import dev.weft.commands.shared.results.UnitScale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The head of a column.
 *
 * @param name without spaces, and with weft's unit: {@code t[msec]} is {@code t(us)}
 * @param scale null where it states no unit that weft knows
 */
record ColumnHead(String printed, String name, @Nullable UnitScale scale) {
  private static final Pattern BRACKETED = Pattern.compile("(.*)[(\\[](.+)[)\\]]");

  static ColumnHead of(String printed) {
    String text = printed.replace(" ", "");
    Matcher parts = BRACKETED.matcher(text);
    boolean bracketed = parts.matches();
    UnitScale scale = UnitScale.of(bracketed ? parts.group(2) : text).orElse(null);
    if (scale == null) {
      return new ColumnHead(printed, text, null);
    }
    return new ColumnHead(
        printed,
        bracketed ? parts.group(1) + "(" + scale.unit() + ")" : scale.unit().toString(),
        scale);
  }

  double convert(String figure) {
    return scale == null ? Double.parseDouble(figure) : scale.convert(figure);
  }
}
