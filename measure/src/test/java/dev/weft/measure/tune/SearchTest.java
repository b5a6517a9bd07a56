package dev.weft.measure.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.weft.measure.results.Comparison;
import dev.weft.measure.results.Comparison.Outcome;
import dev.weft.measure.results.TuneRun.Candidate;
import dev.weft.measure.results.TuneRun.Fate;
import dev.weft.measure.tune.TuneRequest.Varied;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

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
  void aLoserAndACrashCostOneLaunchEach() {
    Search.Outcome outcome = new MadeRig(300, 1, MadeRig::cluster).search();

    assertThat(candidate(outcome, "slow"))
        .matches(one -> one.fate() == Fate.DROPPED && one.launches() == 1);
    assertThat(candidate(outcome, "broken"))
        .matches(one -> one.fate() == Fate.FAILED && one.launches() == 1);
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
    MadeRig rig = new MadeRig(300, 1, MadeRig::cluster);
    rig.tooLarge = settings -> "fast".equals(settings.get("NET"));

    Search.Outcome outcome = rig.search();

    assertThat(candidate(outcome, "fast").fate()).isEqualTo(Fate.OVER_MEMORY);
    assertThat(outcome.leader()).doesNotContainKey("NET");
  }

  @Test
  void whereTheDefaultsTakeTooMuchASlowerCandidateWins() {
    MadeRig rig = new MadeRig(300, 1, MadeRig::cluster);
    rig.tooLarge = settings -> !"slow".equals(settings.get("NET"));

    Search.Outcome outcome = rig.search();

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
