package dev.weft.ranks.bench;

import dev.weft.ranks.record.RankRecord;
import java.util.Map;
import java.util.TreeMap;

/**
 * A figure on its way from the ranks to weft.
 *
 * @param name the benchmark's, or for {@code stream} that of one of its loops
 * @param extra other measures, by their JSON names
 * @param waited the largest share of its time that a rank spent waiting for a core
 */
public record ReportedFigure(
    Benchmark benchmark,
    String name,
    long bytes,
    double value,
    Map<String, Double> extra,
    double waited) {
  public static final String KIND = "reading";

  /**
   * The measure that only buffers on a GPU have: the figure if they are copied through the host.
   */
  public static final String THROUGH_HOST = "throughHost";

  private static final String EXTRA = "extra.";

  static ReportedFigure of(BenchStep step, double value, Map<String, Double> extra, double waited) {
    return new ReportedFigure(
        step.benchmark(), step.benchmark().toString(), step.bytes(), value, extra, waited);
  }

  public static ReportedFigure in(RankRecord record) {
    Map<String, Double> extra = new TreeMap<>();
    record.fields().keySet().stream()
        .filter(field -> field.startsWith(EXTRA))
        .forEach(field -> extra.put(field.substring(EXTRA.length()), record.number(field)));
    return new ReportedFigure(
        Benchmark.named(record.text("benchmark")),
        record.text("name"),
        record.integer("bytes"),
        record.number("value"),
        extra,
        record.number("waited"));
  }

  public RankRecord record() {
    RankRecord record =
        RankRecord.of(KIND)
            .with("benchmark", benchmark)
            .with("name", name)
            .with("bytes", bytes)
            .with("value", value)
            .with("waited", waited);
    for (Map.Entry<String, Double> measure : extra.entrySet()) {
      record = record.with(EXTRA + measure.getKey(), measure.getValue());
    }
    return record;
  }
}
