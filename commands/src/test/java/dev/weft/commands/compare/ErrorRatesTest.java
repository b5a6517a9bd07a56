package dev.weft.commands.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.commands.shared.results.Comparison;
import dev.weft.commands.shared.results.Comparison.Outcome;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * The figures of docs/compare.md. {@code -Dsimulations=N} repeats each more often, and prints it.
 */
class ErrorRatesTest {
  private static final int REPEATS = Integer.getInteger("simulations", 120);

  /** The first four have a standard deviation of about 10% from launch to launch. */
  enum Noise {
    NORMAL,
    SKEWED,
    /** On top, the machine slows down by 2% with every launch. */
    DRIFTING,
    BIMODAL,
    /** Every other launch takes twice as long, which a fixed order would blame on an arm. */
    ALTERNATING,
    /** A figure of one digit. */
    TIED,
    /** One launch in ten crashes. */
    CRASHING;

    double of(SplittableRandom random, int launch) {
      double normal = Math.exp(0.1 * random.nextGaussian());
      return switch (this) {
        case NORMAL -> normal;
        case SKEWED -> 0.9 + 0.1 * random.nextExponential();
        case DRIFTING -> normal * Math.pow(1.02, launch);
        case BIMODAL -> Math.pow(normal, 0.3) * (random.nextDouble() < 0.3 ? 1.23 : 1);
        case ALTERNATING -> normal * (1 + launch % 2);
        case TIED -> (double) Math.round(4 * normal);
        case CRASHING -> random.nextDouble() < 0.1 ? Double.NaN : normal;
      };
    }
  }

  /** What is simulated, with the ratio of the last arm and the rounds in units of the plan's. */
  private record Case(
      Noise noise, int arms, int figures, double margin, double ratio, int stretch) {
    double share(String what, int repeats, BiPredicate<Case, List<Comparison>> event) {
      long count = IntStream.range(0, repeats).filter(seed -> event.test(this, run(seed))).count();
      if (Integer.getInteger("simulations") != null) {
        System.out.printf("%5.1f%% %s: %s%n", 100.0 * count / repeats, what, this);
      }
      return (double) count / repeats;
    }

    private List<Comparison> run(int seed) {
      SplittableRandom random = new SplittableRandom(~seed);
      Simulation simulation = Simulation.usual(arms, figures, margin, seed);
      return simulation
          .run(
              simulation.upTo(stretch * simulation.planned()),
              (slot, launch) -> noise.of(random, launch) * (slot.arm() == arms - 1 ? ratio : 1))
          .comparisons();
    }

    double falseAlarms(int repeats) {
      return share(
          "called different",
          repeats,
          (_, all) -> all.stream().anyMatch(one -> one.outcome().isDifference()));
    }

    /** Of the last arm's first figure. */
    double found(int repeats) {
      Outcome right = ratio > 1 ? Outcome.WORSE : Outcome.BETTER;
      return share(
          "found",
          repeats,
          (_, all) ->
              all.stream()
                  .anyMatch(
                      one -> one.arm() == arms - 1 && one.bytes() == 0 && one.outcome() == right));
    }
  }

  @ParameterizedTest
  @EnumSource
  void equalArmsAreSeldomCalledDifferent(Noise noise) {
    assertThat(new Case(noise, 2, 1, 0.05, 1, 1).falseAlarms(REPEATS)).isLessThanOrEqualTo(0.05);
  }

  /** Without a margin nearly the whole risk is spent, so a short simulation needs room for luck. */
  @ParameterizedTest
  @EnumSource
  void thatHoldsWithNoMarginAndAResumedRun(Noise noise) {
    assertThat(new Case(noise, 2, 1, 0, 1, 2).falseAlarms(REPEATS))
        .isLessThanOrEqualTo(0.05 + 2 * Math.sqrt(0.05 * 0.95 / REPEATS));
  }

  @ParameterizedTest
  @EnumSource
  void thatHoldsForManyRatios(Noise noise) {
    assertThat(new Case(noise, 3, 4, 0.05, 1, 1).falseAlarms(REPEATS / 4))
        .isLessThanOrEqualTo(0.05);
  }

  @ParameterizedTest
  @EnumSource(names = {"NORMAL", "SKEWED", "DRIFTING", "BIMODAL"})
  void aDifferenceOfThreeTimesTheNoiseIsFound(Noise noise) {
    assertThat(new Case(noise, 2, 1, 0.05, 1.3, 1).found(REPEATS)).isGreaterThanOrEqualTo(0.9);
    assertThat(new Case(noise, 2, 1, 0.05, 0.7, 1).found(REPEATS / 4)).isGreaterThanOrEqualTo(0.9);
    assertThat(new Case(noise, 3, 4, 0.05, 1.3, 1).found(REPEATS / 4)).isGreaterThanOrEqualTo(0.9);
  }
}
