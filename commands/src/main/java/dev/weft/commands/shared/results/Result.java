package dev.weft.commands.shared.results;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.weft.diagnose.report.Route;
import dev.weft.ranks.bench.ReportedFigure;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One point over all launches.
 *
 * @param bytes of a message; per peer in collectives; of one array in {@code stream}
 * @param confidence that the true median lies between {@code low} and {@code high}
 * @param samples one for each launch, in their order
 * @param transport null where none was observed, or the benchmark uses none
 * @param hosts the two ends of a link; empty for every other benchmark
 * @param extra the medians of the benchmark's other measures, which are fields of their own in JSON
 */
public record Result(
    String benchmark,
    int ranks,
    long bytes,
    Unit unit,
    double median,
    double low,
    double high,
    double confidence,
    List<Double> samples,
    @Nullable Route transport,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> hosts,
    @JsonAnyGetter Map<String, Double> extra) {
  /** The fields that hold a name, with those that {@code report} adds. */
  static final Set<String> NAMES = Set.of("benchmark", "unit", "source", "tool");

  private static final MathContext DIGITS = new MathContext(6);

  public Result {
    samples = List.copyOf(samples);
    hosts = List.copyOf(hosts);
    extra = Collections.unmodifiableMap(new TreeMap<>(extra));
  }

  /** One result for each point, in the order in which the points first occur. */
  public static List<Result> of(List<Sample> samples) {
    return samples.stream()
        .collect(groupingBy(Sample::point, LinkedHashMap::new, toList()))
        .values()
        .stream()
        .map(Result::ofRepeats)
        .toList();
  }

  public Sample.Point point() {
    return new Sample.Point(benchmark, ranks, bytes, unit, hosts);
  }

  /** Whether its buffers lay on a GPU. */
  public boolean onGpu() {
    return extra.containsKey(ReportedFigure.THROUGH_HOST);
  }

  /** To six digits, which is more than any measurement has. */
  public static double rounded(double value) {
    return BigDecimal.valueOf(value).round(DIGITS).doubleValue();
  }

  /** A number, which tools that pass JSON on may have put in quotes. */
  static OptionalDouble measure(String text) {
    try {
      double number = new BigDecimal(text.strip()).doubleValue();
      return Double.isFinite(number) ? OptionalDouble.of(number) : OptionalDouble.empty();
    } catch (NumberFormatException _) {
      return OptionalDouble.empty();
    }
  }

  private static Result ofRepeats(List<Sample> repeats) {
    List<Double> values = repeats.stream().map(sample -> rounded(sample.value())).toList();
    Map<String, List<Double>> others = new TreeMap<>();
    for (Sample sample : repeats) {
      sample
          .extra()
          .forEach(
              (name, value) -> others.computeIfAbsent(name, _ -> new ArrayList<>()).add(value));
    }
    Map<String, Double> extra = new TreeMap<>();
    others.forEach((name, all) -> extra.put(name, rounded(MedianInterval.of(all).median())));
    Sample.Point point = repeats.getFirst().point();
    MedianInterval interval = MedianInterval.of(values);
    return new Result(
        point.benchmark(),
        point.ranks(),
        point.bytes(),
        point.unit(),
        rounded(interval.median()),
        interval.low(),
        interval.high(),
        rounded(interval.confidence()),
        values,
        repeats.stream().map(Sample::transport).filter(Objects::nonNull).findFirst().orElse(null),
        point.hosts(),
        extra);
  }

  /** A field that a later weft may add is passed over, unless it is one more measure. */
  @JsonCreator
  public static Result read(
      @JsonProperty(value = "benchmark", required = true) String benchmark,
      @JsonProperty(value = "ranks", required = true) int ranks,
      @JsonProperty(value = "bytes", required = true) long bytes,
      @JsonProperty(value = "unit", required = true) Unit unit,
      @JsonProperty(value = "median", required = true) double median,
      @JsonProperty(value = "low", required = true) double low,
      @JsonProperty(value = "high", required = true) double high,
      @JsonProperty("confidence") @Nullable Double confidence,
      @JsonProperty("samples") @Nullable List<Double> samples,
      @JsonProperty("transport") @Nullable Route transport,
      @JsonProperty("hosts") @Nullable List<String> hosts,
      @JsonAnySetter Map<String, Object> others) {
    if (!Double.isFinite(median) || !Double.isFinite(low) || !Double.isFinite(high)) {
      throw new IllegalArgumentException("a result is not a finite number");
    }
    Map<String, Double> extra = new TreeMap<>();
    others.forEach(
        (name, value) -> {
          if (!NAMES.contains(name) && (value instanceof Number || value instanceof String)) {
            measure(value.toString()).ifPresent(number -> extra.put(name, number));
          }
        });
    return new Result(
        benchmark,
        ranks,
        bytes,
        unit,
        median,
        low,
        high,
        Objects.requireNonNullElse(confidence, 0.0),
        Objects.requireNonNullElse(samples, List.of()),
        transport,
        Objects.requireNonNullElse(hosts, List.of()),
        extra);
  }
}
