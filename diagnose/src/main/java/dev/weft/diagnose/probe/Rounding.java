package dev.weft.diagnose.probe;

import java.math.BigDecimal;
import java.math.MathContext;

/** Measurements for people. */
final class Rounding {
  private Rounding() {}

  /** To two digits, which is all that a short probe can tell. */
  static String rounded(double value) {
    return BigDecimal.valueOf(value).round(new MathContext(2)).stripTrailingZeros().toPlainString();
  }
}
