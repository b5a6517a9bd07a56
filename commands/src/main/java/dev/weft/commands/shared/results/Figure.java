package dev.weft.commands.shared.results;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.weft.diagnose.host.ByteSize;
import dev.weft.ranks.bench.ReportedFigure;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One number that a comparison rests on: a benchmark's, or that of the user's program.
 *
 * @param link the two hosts, in {@code bench links}
 * @param throughHost for buffers on a GPU, the value if they are copied through the host
 */
public record Figure(
    String benchmark,
    int ranks,
    long bytes,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String link,
    String unit,
    boolean higherIsBetter,
    double value,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Double throughHost) {

  public Figure(
      String benchmark,
      int ranks,
      long bytes,
      @Nullable String link,
      String unit,
      boolean higherIsBetter,
      double value) {
    this(benchmark, ranks, bytes, link, unit, higherIsBetter, value, null);
  }

  public static Figure of(Sample sample) {
    Sample.Point point = sample.point();
    return new Figure(
        point.benchmark(),
        point.ranks(),
        point.bytes(),
        point.hosts().isEmpty()
            ? null
            : String.join(" - ", point.hosts().stream().sorted().toList()),
        point.unit().toString(),
        point.unit().higherIsBetter(),
        Result.rounded(sample.value()),
        Optional.ofNullable(sample.extra().get(ReportedFigure.THROUGH_HOST))
            .map(Result::rounded)
            .orElse(null));
  }

  /** Equal for the figures that can be compared. Arms may differ in their ranks. */
  public Object key() {
    return List.of(benchmark, bytes, String.valueOf(link));
  }

  public Figure withValue(double other) {
    return new Figure(benchmark, ranks, bytes, link, unit, higherIsBetter, other);
  }

  /** The medians of launches that repeat each other. */
  public static Figure median(List<Figure> repeats) {
    Figure first = repeats.getFirst();
    List<Double> copied =
        repeats.stream().map(Figure::throughHost).filter(Objects::nonNull).toList();
    return new Figure(
        first.benchmark,
        first.ranks,
        first.bytes,
        first.link,
        first.unit,
        first.higherIsBetter,
        medianOf(repeats.stream().map(Figure::value).toList()),
        copied.isEmpty() ? null : medianOf(copied));
  }

  private static double medianOf(List<Double> values) {
    return Result.rounded(MedianInterval.of(values).median());
  }

  /** {@code latency at 4 KiB}. */
  public String title() {
    return link != null
        ? "the link " + link
        : benchmark + (bytes == 0 ? "" : " at " + ByteSize.format(bytes));
  }
}
