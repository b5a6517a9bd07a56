package dev.weft.commands.tune;

import dev.weft.commands.compare.Margin;
import dev.weft.commands.shared.results.Figure;
import dev.weft.commands.shared.results.Measurement;
import dev.weft.commands.shared.results.Measurement.Failure;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.Tunable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** Launches of three seconds, whose figure has 10% noise; it is not a number where they crash. */
final class MadeRig implements TrialRunner {
  private static final List<Tunable> KNOBS =
      List.of(
          Tunable.of("path", "NET", "slow", "fast", "broken").needing(Map.of("IDLE", "1")),
          Tunable.of("eager", "EAGER", "small", "large"),
          Tunable.of("algorithm", "ALGORITHM", "a", "b", "c").needing(Map.of("ENABLE", "1")));

  private final Map<Map<String, String>, Measurement> last = new HashMap<>();
  private final ToDoubleFunction<Map<String, String>> time;
  private final SplittableRandom random;
  private final Map<Map<String, String>, Measurement> good = new HashMap<>();
  private final Set<Map<String, String>> crashed = new HashSet<>();
  Predicate<Map<String, String>> tooLarge = _ -> false;
  boolean memoryIsKnown = true;
  double noise = 0.1;
  private double left;

  MadeRig(double budget, long seed, ToDoubleFunction<Map<String, String>> time) {
    this.left = budget;
    this.random = new SplittableRandom(seed);
    this.time = time;
  }

  Search.Outcome search() {
    return new Search(this, Margin.USUAL, random.nextLong()).run();
  }

  @Override
  public double left() {
    return left;
  }

  @Override
  public Optional<Measurement> launch(Map<String, String> settings) {
    if (left < 3) {
      left = 0;
      return Optional.empty();
    }
    left -= 3;
    double value = time.applyAsDouble(settings) * Math.exp(noise * random.nextGaussian());
    List<Figure> figures = List.of(new Figure("latency", 2, 8, null, "us", false, value));
    last.put(
        settings,
        !Double.isFinite(value)
            ? Measurement.ofFailure(Double.isNaN(value) ? Failure.FAILED : Failure.HUNG, 3)
            : new Measurement(3, null, figures, null, null, null, false));
    if (!Double.isFinite(value)) {
      crashed.add(settings);
    } else {
      good.put(settings, last(settings).orElseThrow());
    }
    return last(settings);
  }

  @Override
  public Optional<Measurement> last(Map<String, String> settings) {
    return Optional.ofNullable(last.get(settings));
  }

  @Override
  public Optional<Measurement> lastGood(Map<String, String> settings) {
    return Optional.ofNullable(good.get(settings));
  }

  @Override
  public Optional<Double> memory(Map<String, String> settings) {
    return lastGood(settings)
        .filter(_ -> memoryIsKnown)
        .map(_ -> tooLarge.test(settings) ? 99.0 : 9.0);
  }

  @Override
  public Optional<String> trouble(Map<String, String> settings) {
    return Optional.of("it crashed").filter(_ -> crashed.contains(settings));
  }

  @Override
  public Optional<String> excess(Map<String, String> settings) {
    return Optional.of("too large").filter(_ -> !memoryIsKnown || tooLarge.test(settings));
  }

  @Override
  public void profile(Map<String, String> settings) {}

  @Override
  public Optional<Route> transport(Map<String, String> settings) {
    return Optional.empty();
  }

  @Override
  public List<Tunable> knobs(Map<String, String> settings) {
    return KNOBS;
  }

  @Override
  public boolean onlyChooses(String variable) {
    return false;
  }

  static double cluster(Map<String, String> settings) {
    double path =
        switch (settings.getOrDefault("NET", "")) {
          case "fast" -> 1;
          case "slow" -> 20;
          case "broken" -> Double.NaN;
          default -> 10;
        };
    return path
        * (settings.containsKey("ENABLE") && "b".equals(settings.get("ALGORITHM")) ? 0.6 : 1);
  }
}
