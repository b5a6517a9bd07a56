package dev.weft.commands.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The rounds after which the figures are judged, each with its share of the risk. They are fixed
 * before the first launch and their shares add up to less than the whole, so it does no harm to
 * stop at any of them, or to go on.
 */
public final class InterimAnalyses {
  /** That any interval, at any look, misses its true ratio. */
  public static final double RISK = 0.05;

  public static final int MOST_ROUNDS = 1000;

  private static final double OF_FIRST = 1 / 3.0;
  private static final double OF_MIDDLE = 1 / 6.0;

  /** Of all the looks beyond the plan, each of which doubles the rounds and gets half the rest. */
  private static final double OF_LATER = 1 / 6.0;

  /** Beyond the first look, these find a difference of three times the noise almost always. */
  private static final int USUAL_MORE = 8;

  /**
   * One of them.
   *
   * @param risk for each comparison
   */
  record Look(int rounds, double risk) {}

  private final List<Look> all = new ArrayList<>();

  InterimAnalyses(int planned, int comparisons) {
    double risk = RISK / comparisons;
    int first = RatioInterval.fewest(OF_FIRST * risk);
    int middle = (int) Math.round(Math.sqrt((double) first * planned));
    double left = 1 - OF_LATER;
    if (first < planned) {
      all.add(new Look(first, OF_FIRST * risk));
      left -= OF_FIRST;
    }
    if (first < middle && middle < planned) {
      all.add(new Look(middle, OF_MIDDLE * risk));
      left -= OF_MIDDLE;
    }
    all.add(new Look(planned, left * risk));
    double share = OF_LATER / 2;
    for (int rounds = 2 * planned; rounds <= MOST_ROUNDS; rounds *= 2, share /= 2) {
      all.add(new Look(rounds, share * risk));
    }
  }

  /** The rounds to plan where the user does not say. */
  public static int usual(int comparisons) {
    return RatioInterval.fewest(OF_FIRST * RISK / comparisons) + USUAL_MORE;
  }

  /** The fewest rounds that can decide anything. */
  public static int fewest(int comparisons) {
    return RatioInterval.fewest((1 - OF_LATER) * RISK / comparisons);
  }

  /** The last look that so many rounds have reached. */
  Optional<Look> reachedBy(int rounds) {
    return all.reversed().stream().filter(look -> look.rounds <= rounds).findFirst();
  }

  List<Look> after(int rounds) {
    return all.stream().filter(look -> look.rounds > rounds).toList();
  }

  /** Rounds between two looks would decide nothing, so a limit there moves to the later one. */
  int roundedUp(int rounds) {
    return reachedBy(rounds).isEmpty()
        ? rounds
        : after(rounds - 1).stream().findFirst().orElse(all.getLast()).rounds;
  }
}
