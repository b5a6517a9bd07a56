package dev.weft.commands.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.weft.commands.compare.Simulation.Machine;
import dev.weft.commands.shared.results.Comparison;
import dev.weft.commands.shared.results.Comparison.Outcome;
import dev.weft.commands.shared.results.Trial;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExperimentTest {
  private static final Simulation TWO_ARMS = Simulation.usual(2, 1, 0.05, 1);

  /** The same for the same slot, whenever it is launched. */
  private static Machine noisy(double noise, double... ratios) {
    return (slot, _) ->
        ratios[slot.arm()]
            * Math.exp(
                noise * new SplittableRandom(slot.round() * 100L + slot.arm()).nextGaussian());
  }

  private static long launches(Experiment experiment, int arm) {
    return experiment.trials().stream().filter(trial -> trial.arm() == arm).count();
  }

  private static List<Integer> order(long seed) {
    return Simulation.usual(3, 1, 0.05, seed).run(noisy(0.3, 1, 1, 1)).trials().stream()
        .map(Trial::arm)
        .toList();
  }

  /** For 10 pairs at 5% the printed tables give a critical value of 8, with a level of 0.0488. */
  @Test
  void theIntervalIsThatOfTheSignedRankTables() {
    double[] logs = IntStream.range(0, 10).mapToDouble(i -> Math.pow(3, i) / 1e4).toArray();

    RatioInterval.Bounds bounds = new RatioInterval(logs).at(0.05);

    assertThat(bounds.risk()).isCloseTo(0.0488, within(1e-4));
    assertThat(Math.log(bounds.low())).isCloseTo((9 + 27) / 2e4, within(1e-12));
    assertThat(Math.log(bounds.high())).isCloseTo((3 + 19683) / 2e4, within(1e-12));
  }

  @Test
  void theLooksNeverSpendMoreThanTheRisk() {
    for (int planned : new int[] {1, 6, 7, 8, 15, 100, 1000}) {
      for (int comparisons : new int[] {1, 46}) {
        List<InterimAnalyses.Look> looks = new InterimAnalyses(planned, comparisons).after(0);
        assertThat(comparisons * looks.stream().mapToDouble(InterimAnalyses.Look::risk).sum())
            .isLessThanOrEqualTo(0.05);
        assertThat(looks)
            .extracting(InterimAnalyses.Look::rounds)
            .isNotEmpty()
            .isSorted()
            .doesNotHaveDuplicates();
      }
    }
  }

  @Test
  void theSeedFixesTheOrderAndEachRoundHasEachArmOnce() {
    assertThat(order(7)).isEqualTo(order(7)).isNotEqualTo(order(8));
    for (int round = 0; round < 8; round++) {
      assertThat(order(7).subList(3 * round, 3 * round + 3)).containsExactlyInAnyOrder(0, 1, 2);
    }
  }

  @Test
  void aDecidedArmStopsAndTheOthersGoOn() {
    Experiment experiment = Simulation.usual(3, 1, 0.05, 1).run(noisy(0.1, 1, 3, 1.05));

    assertThat(experiment.comparisons())
        .extracting(Comparison::outcome)
        .containsExactly(Outcome.WORSE, Outcome.INCONCLUSIVE);
    assertThat(List.of(launches(experiment, 0), launches(experiment, 1), launches(experiment, 2)))
        .containsExactly(16L, 8L, 16L);
  }

  @Test
  void identicalFiguresAreTheSame() {
    Comparison only = TWO_ARMS.run((_, _) -> 42).comparisons().getFirst();

    assertThat(only.outcome()).isEqualTo(Outcome.SAME);
    assertThat(List.of(only.low(), only.ratio(), only.high())).containsOnly(1.0);
    assertThat(only.pairs()).isEqualTo(7);
  }

  @Test
  void tooFewLaunchesDecideNothingHoweverPlainTheDifference() {
    for (int rounds = 1; rounds < 7; rounds++) {
      Comparison only =
          TWO_ARMS.run(TWO_ARMS.upTo(rounds), noisy(0.01, 1, 9)).comparisons().getFirst();

      assertThat(only.outcome()).isEqualTo(Outcome.INCONCLUSIVE);
      assertThat(only.confidence()).isCloseTo(1 - Math.pow(2, 1 - rounds), within(1e-6));
      assertThat(only.moreLaunches()).isEqualTo(7 - rounds);
    }
  }

  @Test
  void sixPlannedLaunchesCanDecide() {
    Experiment experiment = new Simulation(2, 1, 0.05, 6, 1).run(noisy(0.01, 2, 1));

    assertThat(experiment.comparisons().getFirst().outcome()).isEqualTo(Outcome.BETTER);
  }

  @Test
  void theLaunchesThatItAsksForUsuallyDecide() {
    int asked = 0;
    int decided = 0;
    for (int seed = 0; seed < 40; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      Machine machine = (slot, _) -> Math.exp(0.12 * slot.arm() + 0.1 * random.nextGaussian());
      Experiment first = TWO_ARMS.run(machine);
      Integer more = first.comparisons().getFirst().moreLaunches();
      if (more != null && more < 200) {
        Experiment resumed = TWO_ARMS.upTo(first.limit() + more);
        first.trials().forEach(resumed::add);
        asked++;
        decided +=
            TWO_ARMS.run(resumed, machine).comparisons().getFirst().outcome().isDifference()
                ? 1
                : 0;
      }
    }
    assertThat(asked).isGreaterThan(15);
    assertThat(decided).isGreaterThan(asked / 2);
  }

  @Test
  void aRunResumedAfterAnyLaunchEndsAsAnUnbrokenOne() {
    Simulation simulation = Simulation.usual(3, 1, 0.05, 5);
    Machine machine = noisy(0.1, 1, 3, 1.05);
    Experiment whole = simulation.run(machine);

    for (int done = 0; done <= whole.trials().size(); done += 3 - done % 2) {
      Experiment resumed = simulation.upTo(simulation.planned());
      whole.trials().subList(0, done).forEach(resumed::add);

      assertThat(simulation.run(resumed, machine).trials()).isEqualTo(whole.trials());
    }
  }

  @Test
  void anArmThatNeverWorksIsGivenUpAndTheRestGoOn() {
    Experiment experiment = Simulation.usual(3, 1, 0.05, 1).run(noisy(0.01, 1, Double.NaN, 2));

    assertThat(launches(experiment, 1)).isEqualTo(2);
    assertThat(experiment.comparisons())
        .singleElement()
        .matches(one -> one.arm() == 2 && one.outcome() == Outcome.WORSE);
  }

  @Test
  void withoutAFirstArmThereIsNoRatio() {
    Experiment experiment = TWO_ARMS.run(noisy(0.01, Double.NaN, 2));

    assertThat(experiment.comparisons()).isEmpty();
    assertThat(launches(experiment, 1)).isEqualTo(3);
  }

  @Test
  void aCrashCostsItsRoundAndPutsOffTheDecision() {
    Comparison only =
        TWO_ARMS
            .run((slot, _) -> slot.round() == 2 && slot.arm() == 1 ? Double.NaN : 1.0 + slot.arm())
            .comparisons()
            .getFirst();

    assertThat(only.outcome()).isEqualTo(Outcome.WORSE);
    assertThat(only.pairs()).isEqualTo(9);
  }

  @Test
  void theWholeIntervalMustLieBeyondOrWithinTheMargin() {
    Margin margin = Margin.USUAL;

    assertThat(margin.judge(1.06, 2, false)).isEqualTo(Outcome.WORSE);
    assertThat(margin.judge(1.06, 2, true)).isEqualTo(Outcome.BETTER);
    assertThat(margin.judge(0.5, 0.94, false)).isEqualTo(Outcome.BETTER);
    assertThat(margin.judge(0.95, 1.05, false)).isEqualTo(Outcome.SAME);
    assertThat(margin.judge(1.04, 2, false)).isEqualTo(Outcome.INCONCLUSIVE);
  }

  @Test
  void aMarginIsAPercentageOrAFraction() {
    assertThat(Stream.of("5%", "5", "0.05", "5.0 %").map(Margin::parse)).containsOnly(Margin.USUAL);
    assertThat(Margin.parse("0.5%")).hasToString("0.5%");
    for (String wrong : List.of("100%", "-1", "NaN", "")) {
      assertThatIllegalArgumentException().isThrownBy(() -> Margin.parse(wrong));
    }
  }
}
