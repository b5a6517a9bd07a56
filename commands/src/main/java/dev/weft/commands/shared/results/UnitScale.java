package dev.weft.commands.shared.results;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A unit that a tool prints, as a multiple of one of weft's. */
public record UnitScale(Unit unit, BigDecimal factor) {
  private static final Pattern TIME = Pattern.compile("([numµμ]?)s(?:ec)?");
  private static final Pattern RATE =
      Pattern.compile("([kKMGT]?)(i?)(B|[Bb]ytes?|b|bits?)(?:/s(?:ec)?|ps)");
  private static final Pattern COUNT_RATE = Pattern.compile("(?:Messages|Msg)/s(?:ec)?");

  /** Reads {@code usec}, {@code GB/s}, {@code MiB/s}, {@code Mbytes/sec} and the like. */
  public static Optional<UnitScale> of(String printed) {
    Matcher time = TIME.matcher(printed);
    if (time.matches()) {
      int exponent =
          switch (time.group(1)) {
            case "n" -> -3;
            case "m" -> 3;
            case "" -> 6;
            default -> 0;
          };
      return Optional.of(
          new UnitScale(Unit.MICROSECONDS, BigDecimal.ONE.scaleByPowerOfTen(exponent)));
    }
    Matcher rate = RATE.matcher(printed);
    if (rate.matches()) {
      int steps =
          rate.group(1).isEmpty() ? 0 : 1 + "KMGT".indexOf(rate.group(1).toUpperCase(Locale.ROOT));
      BigDecimal bytes = BigDecimal.valueOf(rate.group(2).isEmpty() ? 1000 : 1024).pow(steps);
      BigDecimal share = new BigDecimal(rate.group(3).matches("b|bits?") ? "0.125" : "1");
      return Optional.of(new UnitScale(Unit.MB_PER_SECOND, bytes.multiply(share).movePointLeft(6)));
    }
    return Optional.of(new UnitScale(Unit.MESSAGES_PER_SECOND, BigDecimal.ONE))
        .filter(_ -> COUNT_RATE.matcher(printed).matches());
  }

  /** In decimal, so that 22.5158 GB/s stays 22515.8 MB/s. */
  public double convert(String figure) {
    return new BigDecimal(figure).multiply(factor).doubleValue();
  }
}
