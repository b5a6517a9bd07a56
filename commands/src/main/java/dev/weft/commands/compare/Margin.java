package dev.weft.commands.compare;

import dev.weft.commands.shared.results.Comparison.Outcome;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The difference that does not matter, as a fraction of the first arm's figure. */
public record Margin(double fraction) {
  public static final Margin USUAL = new Margin(0.05);

  /**
   * Reads {@code 5%}, {@code 5} or {@code 0.05}.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static Margin parse(String text) {
    Matcher form = Pattern.compile("(\\d{1,2}(?:\\.\\d{1,6})?|\\.\\d{1,6}) ?(%?)").matcher(text);
    if (!form.matches()) {
      throw new IllegalArgumentException(
          "--margin " + text + ": give a percentage below 100, such as 5%");
    }
    BigDecimal number = new BigDecimal(form.group(1));
    boolean percent = !form.group(2).isEmpty() || number.compareTo(BigDecimal.ONE) >= 0;
    return new Margin(number.movePointLeft(percent ? 2 : 0).doubleValue());
  }

  /** Of the interval of a ratio. */
  public Outcome judge(double low, double high, boolean higherIsBetter) {
    if (low > 1 + fraction || high < 1 - fraction) {
      return (low > 1) == higherIsBetter ? Outcome.BETTER : Outcome.WORSE;
    }
    return low >= 1 - fraction && high <= 1 + fraction ? Outcome.SAME : Outcome.INCONCLUSIVE;
  }

  /** From a ratio to the nearer edge, as a logarithm. */
  double distanceFrom(double ratio) {
    return Math.min(
        Math.abs(Math.log(ratio / (1 + fraction))), Math.abs(Math.log(ratio / (1 - fraction))));
  }

  @Override
  public String toString() {
    return BigDecimal.valueOf(fraction).movePointRight(2).stripTrailingZeros().toPlainString()
        + "%";
  }
}
