package dev.weft.commands.shared.results;

import dev.weft.diagnose.report.Route;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one launch measured at one point.
 *
 * @param extra the benchmark's other measures, by their JSON names
 * @param transport null where none was observed, or the benchmark uses none
 */
public record Sample(
    Point point, double value, Map<String, Double> extra, @Nullable Route transport) {
  public Sample {
    extra = Map.copyOf(extra);
  }

  /**
   * What is measured. Samples of equal points repeat each other.
   *
   * @param hosts the two ends of a link; empty for every other benchmark
   */
  public record Point(String benchmark, int ranks, long bytes, Unit unit, List<String> hosts) {
    public Point {
      hosts = List.copyOf(hosts);
    }

    public Point(String benchmark, int ranks, long bytes, Unit unit) {
      this(benchmark, ranks, bytes, unit, List.of());
    }
  }
}
