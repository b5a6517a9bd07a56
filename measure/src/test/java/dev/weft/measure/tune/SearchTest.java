package dev.weft.measure.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.weft.diagnose.stack.Knob;
import dev.weft.measure.compare.Margin;
import dev.weft.measure.results.Comparison;
import dev.weft.measure.results.Comparison.Outcome;
import dev.weft.measure.results.Figure;
import dev.weft.measure.results.Measurement;
import dev.weft.measure.results.Measurement.Failure;
import dev.weft.measure.results.TuneRun.Candidate;
import dev.weft.measure.results.TuneRun.Fate;
import dev.weft.measure.tune.TuneRequest.Varied;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SearchTest {
  private static final List<Knob> KNOBS =
      List.of(
          Knob.of("path", "NET", "slow", "fast", "broken").needing(Map.of("IDLE", "1")),
          Knob.of("eager", "EAGER", "small", "large"),
          Knob.of("algorithm", "ALGORITHM", "a", "b", "c").needing(Map.of("ENABLE", "1")));

  /** Launches of three seconds, whose figure has 10% noise; it is not a number where they crash. */
  private static final class Made implements Rig {
    private final Map<Map<String, String>, Measurement> last = new HashMap<>();
    private final ToDoubleFunction<Map<String, String>> time;
    private final SplittableRandom random;
    private Predicate<Map<String, String>> tooLarge = _ -> false;
    private double left;

    Made(double budget, long seed, ToDoubleFunction<Map<String, String>> time) {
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
      double value = time.applyAsDouble(settings) * Math.exp(0.1 * random.nextGaussian());
      List<Figure> figures = List.of(new Figure("latency", 2, 8, null, "us", false, value));
      last.put(
          settings,
          Double.isNaN(value)
              ? Measurement.ofFailure(Failure.FAILED, 3)
              : new Measurement(3, null, figures, null, null, false));
      return last(settings);
    }

    @Override
    public Optional<Measurement> last(Map<String, String> settings) {
      return Optional.ofNullable(last.get(settings));
    }

    @Override
    public String trouble(Map<String, String> settings) {
      return "it crashed";
    }

    @Override
    public Optional<String> excess(Map<String, String> settings) {
      return Optional.of("too large").filter(_ -> tooLarge.test(settings));
    }

    @Override
    public List<Knob> knobs(Map<String, String> settings) {
      return KNOBS;
    }

    @Override
    public boolean onlyChooses(String variable) {
      return false;
    }
  }

  private static double cluster(Map<String, String> settings) {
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

  private static boolean isConfirmed(Search.Outcome outcome) {
    return outcome.comparisons().stream().map(Comparison::outcome).anyMatch(Outcome.BETTER::equals);
  }

  private static Candidate candidate(Search.Outcome outcome, String net) {
    return outcome.tried().stream()
        .filter(one -> net.equals(one.env().get("NET")))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void itFindsWhatHelpsAndMostlyNothingElse() {
    Map<String, String> needed = Map.of("NET", "fast", "ENABLE", "1", "ALGORITHM", "b");
    List<Search.Outcome> all =
        IntStream.range(0, 50)
            .mapToObj(seed -> new Made(400, seed, SearchTest::cluster).search())
            .toList();

    assertThat(all)
        .allMatch(SearchTest::isConfirmed)
        .allMatch(one -> "fast".equals(one.leader().get("NET")));
    assertThat(all.stream().filter(one -> one.leader().equals(needed)).count()).isGreaterThan(35);
  }

  @Test
  void aLoserAndACrashCostOneLaunchEach() {
    Search.Outcome outcome = new Made(300, 1, SearchTest::cluster).search();

    assertThat(candidate(outcome, "slow"))
        .matches(one -> one.fate() == Fate.DROPPED && one.launches() == 1);
    assertThat(candidate(outcome, "broken"))
        .matches(one -> one.fate() == Fate.FAILED && one.launches() == 1);
  }

  @Test
  void theLuckiestOfEqualCandidatesIsSeldomConfirmed() {
    assertThat(
            IntStream.range(0, 100)
                .filter(seed -> isConfirmed(new Made(300, seed, _ -> 1).search()))
                .count())
        .isLessThanOrEqualTo(2);
  }

  @Test
  void aShortBudgetStillConfirmsTheFirstKnob() {
    Search.Outcome outcome = new Made(75, 1, SearchTest::cluster).search();

    assertThat(outcome).matches(SearchTest::isConfirmed);
    assertThat(outcome.leader()).containsEntry("NET", "fast");
    assertThat(outcome.tried()).extracting(Candidate::fate).contains(Fate.UNFINISHED);
  }

  @Test
  void everyBudgetEnds() {
    for (int budget = 0; budget < 40; budget++) {
      assertThat(new Made(budget, budget, SearchTest::cluster).search())
          .matches(one -> !isConfirmed(one));
    }
  }

  @Test
  void theFastestIsPassedOverWhereItTakesTooMuchMemory() {
    Made rig = new Made(300, 1, SearchTest::cluster);
    rig.tooLarge = settings -> "fast".equals(settings.get("NET"));

    Search.Outcome outcome = rig.search();

    assertThat(candidate(outcome, "fast").fate()).isEqualTo(Fate.OVER_MEMORY);
    assertThat(outcome.leader()).doesNotContainKey("NET");
  }

  @Test
  void whereTheDefaultsTakeTooMuchASlowerCandidateWins() {
    Made rig = new Made(300, 1, SearchTest::cluster);
    rig.tooLarge = settings -> !"slow".equals(settings.get("NET"));

    Search.Outcome outcome = rig.search();

    assertThat(outcome.leader()).containsEntry("NET", "slow");
  }

  @Test
  void whereTheDefaultsCrashWhatWorksWins() {
    Search.Outcome outcome =
        new Made(300, 1, settings -> settings.containsKey("NET") ? cluster(settings) : Double.NaN)
            .search();

    assertThat(outcome.usable()).isTrue();
    assertThat(outcome.leader()).containsEntry("NET", "fast");
  }

  @Test
  void valuesAndAmountsAreReadAsPeopleTypeThem() {
    assertThat(Varied.parse("UCX_TLS=rc\\,sm,tcp;x").values()).containsExactly("rc,sm", "tcp;x");
    assertThat(Stream.of("1536", "1536m", "1.5G", "1.5 GiB").map(TuneRequest::mebibytes))
        .containsOnly(1536.0);
    assertThatIllegalArgumentException().isThrownBy(() -> Varied.parse("UCX_TLS"));
    assertThatIllegalArgumentException().isThrownBy(() -> TuneRequest.mebibytes("0"));
  }
}
