package dev.weft.commands.compare;

import java.util.Arrays;
import org.apache.commons.statistics.descriptive.Median;
import org.apache.commons.statistics.descriptive.Quantile;
import org.apache.commons.statistics.distribution.TDistribution;
import org.apache.commons.statistics.inference.WilcoxonSignedRankTest;

/**
 * The Hodges-Lehmann estimate from paired launches, and the ratios that Wilcoxon's signed-rank test
 * does not reject. Both come from the Walsh averages: the means of every two log ratios.
 */
final class RatioInterval {
  /** In standard deviations of a normal distribution. */
  private static final double QUARTILES_APART = 1.349;

  /** How much wider than Student's the interval is under normal noise, for large samples. */
  private static final double INEFFICIENCY = Math.sqrt(Math.PI / 3);

  private final int pairs;
  private final double[] averages;

  /** From one or more logarithms of a ratio, each of one round. */
  RatioInterval(double[] logs) {
    pairs = logs.length;
    averages = new double[pairs * (pairs + 1) / 2];
    int at = 0;
    for (int i = 0; i < pairs; i++) {
      for (int j = i; j < pairs; j++) {
        averages[at++] = (logs[i] + logs[j]) / 2;
      }
    }
    Arrays.sort(averages);
  }

  /**
   * Its ends.
   *
   * @param risk that they miss the true ratio
   */
  record Bounds(double low, double high, double risk) {}

  /** The fewest pairs whose whole range has no more than this risk. */
  static int fewest(double risk) {
    return (int) Math.ceil(1 - Math.log(risk) / Math.log(2));
  }

  int pairs() {
    return pairs;
  }

  double ratio() {
    return Math.exp(Median.withDefaults().withCopy(true).evaluate(averages));
  }

  /**
   * The narrowest with no more than this risk; or, from too few pairs, their range. The ends belong
   * to the interval, so ties can only lower its risk.
   */
  Bounds at(double risk) {
    int dropped = 0;
    for (int tooMany = averages.length / 2; tooMany - dropped > 1; ) {
      int middle = (dropped + tooMany) / 2;
      if (riskOfDropping(middle) <= risk) {
        dropped = middle;
      } else {
        tooMany = middle;
      }
    }
    return new Bounds(
        Math.exp(averages[dropped]),
        Math.exp(averages[averages.length - 1 - dropped]),
        riskOfDropping(dropped));
  }

  /** About how far the ends would lie from the estimate, as a logarithm, with other pairs. */
  double reachWith(int otherPairs, double risk) {
    double[] quartiles = Quantile.withDefaults().withCopy(true).evaluate(averages, 0.25, 0.75);
    double noise = Math.sqrt(2) * (quartiles[1] - quartiles[0]) / QUARTILES_APART;
    double critical = TDistribution.of(otherPairs - 1.0).inverseSurvivalProbability(risk / 2);
    return INEFFICIENCY * critical * noise / Math.sqrt(otherPairs);
  }

  /**
   * The test's p-value where so many Walsh averages are positive. It is asked about ranks without
   * ties, for which it is exact up to 49 pairs; real figures may tie.
   */
  private double riskOfDropping(int count) {
    double[] ranks = new double[pairs];
    int left = count;
    for (int rank = pairs; rank > 0; rank--) {
      boolean positive = rank <= left;
      ranks[rank - 1] = positive ? rank : -rank;
      left -= positive ? rank : 0;
    }
    return WilcoxonSignedRankTest.withDefaults().test(ranks).getPValue();
  }
}
