package dev.weft.commands.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.weft.commands.shared.results.Comparison;
import dev.weft.commands.shared.results.Comparison.Outcome;
import dev.weft.commands.shared.results.TuneRun.Candidate;
import dev.weft.commands.shared.results.TuneRun.Fate;
import dev.weft.commands.tune.TuneRequest.Varied;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTest {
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
            .mapToObj(seed -> new MadeRig(400, seed, MadeRig::cluster).search())
            .toList();

    assertThat(all)
        .allMatch(SearchTest::isConfirmed)
        .allMatch(one -> "fast".equals(one.leader().get("NET")));
    assertThat(all.stream().filter(one -> one.leader().equals(needed)).count()).isGreaterThan(35);
  }

  @Test
  void aLoserCostsTwoLaunchesAndACrashOne() {
    Search.Outcome outcome = new MadeRig(300, 1, MadeRig::cluster).search();

    assertThat(candidate(outcome, "slow"))
        .matches(one -> one.fate() == Fate.DROPPED && one.launches() == 2);
    assertThat(candidate(outcome, "broken"))
        .matches(one -> one.fate() == Fate.FAILED && one.launches() == 1);
  }

  /** Infinity stands for a launch that had to be stopped. */
  @ParameterizedTest
  @ValueSource(doubles = {1.6, 10, Double.POSITIVE_INFINITY})
  void oneSlowLaunchNeverDropsWhatHelps(double slowdown) {
    for (int disturbed = 0; disturbed < 3; disturbed++) {
      AtomicInteger untilThen = new AtomicInteger(disturbed);
      MadeRig runner =
          new MadeRig(
              400,
              1,
              settings ->
                  !"fast".equals(settings.get("NET"))
                      ? 1
                      : untilThen.getAndDecrement() == 0 ? 0.65 * slowdown : 0.65);
      runner.noise = 0;

      assertThat(runner.search().leader()).containsEntry("NET", "fast");
    }
  }

  @Test
  void norDoesOneLuckyLaunchOfARival() {
    for (String rival : List.of("", "slow")) {
      AtomicInteger untilThen = new AtomicInteger(rival.isEmpty() ? 1 : 0);
      MadeRig runner =
          new MadeRig(
              400,
              1,
              settings -> {
                String net = settings.getOrDefault("NET", "");
                return net.equals("fast")
                    ? 0.65
                    : net.equals(rival) && untilThen.getAndDecrement() == 0 ? 0.1 : 1;
              });
      runner.noise = 0;

      assertThat(runner.search().leader()).containsEntry("NET", "fast");
    }
  }

  @Test
  void theLuckiestOfEqualCandidatesIsSeldomConfirmed() {
    assertThat(
            IntStream.range(0, 100)
                .filter(seed -> isConfirmed(new MadeRig(300, seed, _ -> 1).search()))
                .count())
        .isLessThanOrEqualTo(2);
  }

  @Test
  void aShortBudgetStillConfirmsTheFirstKnob() {
    Search.Outcome outcome = new MadeRig(75, 1, MadeRig::cluster).search();

    assertThat(outcome).matches(SearchTest::isConfirmed);
    assertThat(outcome.leader()).containsEntry("NET", "fast");
    assertThat(outcome.tried()).extracting(Candidate::fate).contains(Fate.UNFINISHED);
  }

  @Test
  void everyBudgetEnds() {
    for (int budget = 0; budget < 40; budget++) {
      assertThat(new MadeRig(budget, budget, MadeRig::cluster).search())
          .matches(one -> !isConfirmed(one));
    }
  }

  @Test
  void theFastestIsPassedOverWhereItTakesTooMuchMemory() {
    MadeRig runner = new MadeRig(300, 1, MadeRig::cluster);
    runner.tooLarge = settings -> "fast".equals(settings.get("NET"));

    Search.Outcome outcome = runner.search();

    assertThat(candidate(outcome, "fast").fate()).isEqualTo(Fate.OVER_MEMORY);
    assertThat(outcome.leader()).doesNotContainKey("NET");
  }

  @Test
  void whereTheDefaultsTakeTooMuchASlowerCandidateWins() {
    MadeRig runner = new MadeRig(300, 1, MadeRig::cluster);
    runner.tooLarge = settings -> !"slow".equals(settings.get("NET"));

    Search.Outcome outcome = runner.search();

    assertThat(outcome.leader()).containsEntry("NET", "slow");
  }

  @Test
  void whereTheDefaultsCrashWhatWorksWins() {
    Search.Outcome outcome =
        new MadeRig(
                300,
                1,
                settings -> settings.containsKey("NET") ? MadeRig.cluster(settings) : Double.NaN)
            .search();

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
