package dev.weft.diagnose.probe;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Measurements for people. */
final class Rounding {
  private Rounding() {}

  /** To two digits, which is all that a short probe can tell. */
  static String rounded(double value) {
    return BigDecimal.valueOf(value).round(new MathContext(2)).stripTrailingZeros().toPlainString();
  }

  /** Of an even number, the higher of the middle two. */
  static <T> double median(List<T> items, ToDoubleFunction<T> figure) {
    return items.stream().mapToDouble(figure).sorted().toArray()[items.size() / 2];
  }
}
