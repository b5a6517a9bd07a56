package dev.weft.commands.bench;

import dev.weft.diagnose.host.ByteSize;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Measurements for people. */
public final class FigureFormat {
  private static final MathContext DIGITS = new MathContext(3);

  private FigureFormat() {}

  /** To three digits: {@code 0.214}, {@code 12.0}, {@code 14,200}. */
  public static String of(double value) {
    BigDecimal rounded = BigDecimal.valueOf(value).round(DIGITS);
    // A ratio or a program's metric can be so small that three decimals would show nothing of it.
    int most = Math.abs(value) < 0.01 ? 12 : 3;
    int decimals = Math.clamp(2L - (rounded.precision() - rounded.scale() - 1), 0, most);
    return value == 0 ? "0" : String.format(Locale.ROOT, "%,." + decimals + "f", rounded);
  }

  /** In the unit that suits the amount: {@code 34 MiB}, {@code 7.8 GiB}. */
  public static String ofMib(double mib) {
    return ByteSize.format(Math.round(Math.max(0, mib) * BenchLaunch.MIB));
  }
}
