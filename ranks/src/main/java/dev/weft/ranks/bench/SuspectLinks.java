package dev.weft.ranks.bench;

import static java.util.Comparator.comparingDouble;

import dev.weft.ranks.bench.PairRounds.Pair;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Tells links that are slow from those that were only measured in a crowd, or at a bad moment. */
public final class SuspectLinks {
  /** How many of the worst are measured again. */
  public static final int MOST = 96;

  private static final int TRIES = 3;

  /** What became of a link. */
  public enum Standing {
    SOUND,
    SLOW,
    /** It looked slow, but so did too many others to measure them all again. */
    UNCONFIRMED
  }

  /** A link's best figures, and what they come to. */
  record Outcome(LinkSpeed speed, Standing standing) {}

  private SuspectLinks() {}

  /**
   * Measures each suspect alone, beside a sound link alone, until it keeps up or has had its tries.
   *
   * @param crowded the figures from the rounds, in an order that all ranks share
   */
  static Map<Pair, Outcome> examine(Map<Pair, LinkSpeed> crowded, Function<Pair, LinkSpeed> alone) {
    LinkSpeed typical = LinkSpeed.typical(crowded.values());
    List<Map.Entry<Pair, LinkSpeed>> worstFirst = new ArrayList<>(crowded.entrySet());
    worstFirst.sort(comparingDouble(link -> -link.getValue().lagBehind(typical)));
    Pair control = worstFirst.get(worstFirst.size() - 1 - (worstFirst.size() - 1) / 4).getKey();

    Map<Pair, Outcome> outcomes = new LinkedHashMap<>();
    crowded.forEach(
        (pair, speed) ->
            outcomes.put(
                pair,
                new Outcome(
                    speed, speed.lagBehind(typical) > 1 ? Standing.UNCONFIRMED : Standing.SOUND)));
    List<Pair> open = new ArrayList<>();
    worstFirst.stream()
        .filter(link -> link.getValue().lagBehind(typical) > 1)
        .limit(MOST)
        .forEach(link -> open.add(link.getKey()));

    for (int tries = 0; tries < TRIES && !open.isEmpty(); tries++) {
      LinkSpeed sound = alone.apply(control).orBetter(Objects.requireNonNull(crowded.get(control)));
      for (Pair pair : List.copyOf(open)) {
        LinkSpeed best =
            alone.apply(pair).orBetter(Objects.requireNonNull(outcomes.get(pair)).speed);
        boolean slow = best.lagBehind(sound) > 1;
        outcomes.put(pair, new Outcome(best, slow ? Standing.SLOW : Standing.SOUND));
        if (!slow) {
          open.remove(pair);
        }
      }
    }
    return Collections.unmodifiableMap(outcomes);
  }
}
