package dev.weft.measure.results;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.weft.diagnose.host.ByteSize;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One number that a comparison rests on: a benchmark's, or that of the user's program.
 *
 * @param link the two hosts, in {@code bench links}
 */
public record Figure(
    String benchmark,
    int ranks,
    long bytes,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String link,
    String unit,
    boolean higherIsBetter,
    double value) {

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
        Result.rounded(sample.value()));
  }

  /** Equal for the figures that can be compared. Arms may differ in their ranks. */
  public Object key() {
    return List.of(benchmark, bytes, String.valueOf(link));
  }

  public Figure withValue(double other) {
    return new Figure(benchmark, ranks, bytes, link, unit, higherIsBetter, other);
  }

  /** {@code latency at 4 KiB}. */
  public String title() {
    return link != null
        ? "the link " + link
        : benchmark + (bytes == 0 ? "" : " at " + ByteSize.format(bytes));
  }
}
