package dev.weft.ranks.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.ranks.bench.PairRounds.Pair;
import dev.weft.ranks.bench.SuspectLinks.Outcome;
import dev.weft.ranks.bench.SuspectLinks.Standing;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class SuspectLinksTest {
  private static final LinkSpeed SOUND = new LinkSpeed(12_000, 1.2);
  private static final LinkSpeed NARROW = new LinkSpeed(6_000, 1.2);

  private static Map<Pair, Outcome> examine(
      int hosts, Function<Pair, LinkSpeed> crowded, Function<Pair, LinkSpeed> alone) {
    Map<Pair, LinkSpeed> rounds = new LinkedHashMap<>();
    PairRounds.of(hosts).stream()
        .flatMap(List::stream)
        .forEach(p -> rounds.put(p, crowded.apply(p)));
    return SuspectLinks.examine(rounds, alone);
  }

  private static List<Pair> that(Standing standing, Map<Pair, Outcome> outcomes) {
    return outcomes.entrySet().stream()
        .filter(link -> link.getValue().standing() == standing)
        .map(Map.Entry::getKey)
        .toList();
  }

  @Test
  void confirmsTheLinksOfASlowHostEvenAmongThree() {
    for (LinkSpeed fault : List.of(NARROW, new LinkSpeed(12_000, 9))) {
      Function<Pair, LinkSpeed> speed = pair -> pair.has(1) ? fault : SOUND;
      for (int hosts : new int[] {3, 4, 6}) {
        assertThat(that(Standing.SLOW, examine(hosts, speed, speed)))
            .hasSize(hosts - 1)
            .allMatch(pair -> pair.has(1));
      }
    }
  }

  @Test
  void clearsALinkThatWasSlowOnlyInTheCrowd() {
    assertThat(examine(6, pair -> pair.has(1) ? NARROW : SOUND, _ -> SOUND).values())
        .containsOnly(new Outcome(SOUND, Standing.SOUND));
  }

  @Test
  void measuresNothingAgainWhereAllAreAlike() {
    Map<Pair, Outcome> outcomes =
        examine(
            8,
            pair -> new LinkSpeed(12_000 - 100 * pair.other(), 1.2),
            pair -> {
              throw new AssertionError(pair);
            });
    assertThat(that(Standing.SOUND, outcomes)).hasSize(28);
  }

  @Test
  void suspectsBeyondTheLimitAreNeitherSlowNorSound() {
    Function<Pair, LinkSpeed> speed = pair -> pair.one() < 5 ? NARROW : SOUND;
    Map<Pair, Outcome> outcomes = examine(32, speed, speed);
    assertThat(that(Standing.SLOW, outcomes)).hasSize(SuspectLinks.MOST);
    assertThat(that(Standing.UNCONFIRMED, outcomes)).hasSize(145 - SuspectLinks.MOST);
  }
}
