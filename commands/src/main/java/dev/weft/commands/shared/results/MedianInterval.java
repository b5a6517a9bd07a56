package dev.weft.commands.shared.results;

import java.util.Collection;
import org.apache.commons.statistics.descriptive.Median;
import org.apache.commons.statistics.distribution.BinomialDistribution;

/**
 * A median, and the two samples between which the true median lies, whatever the distribution: the
 * number of samples below it is binomial.
 *
 * @param confidence at least 0.95 from six samples on; with fewer, what their whole range gives
 */
public record MedianInterval(double median, double low, double high, double confidence) {
  private static final double WANTED = 0.95;

  /** Of one or more independent samples. */
  public static MedianInterval of(Collection<Double> samples) {
    double[] sorted = samples.stream().mapToDouble(Double::doubleValue).sorted().toArray();
    BinomialDistribution below = BinomialDistribution.of(sorted.length, 0.5);
    int dropped = 0;
    while (coverage(below, dropped + 1) >= WANTED) {
      dropped++;
    }
    return new MedianInterval(
        Median.withDefaults().withCopy(true).evaluate(sorted),
        sorted[dropped],
        sorted[sorted.length - 1 - dropped],
        coverage(below, dropped));
  }

  private static double coverage(BinomialDistribution below, int droppedAtEachEnd) {
    return 1 - 2 * below.cumulativeProbability(droppedAtEachEnd);
  }
}
