package dev.weft.ranks.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.ranks.bench.PairRounds.Pair;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PairRoundsTest {
  private static Stream<Integer> hostsIn(List<Pair> pairs) {
    return pairs.stream().flatMap(pair -> Stream.of(pair.one(), pair.other()));
  }

  private static List<Pair> pairs(int hosts) {
    return PairRounds.of(hosts).stream().flatMap(List::stream).toList();
  }

  @Test
  void noHostIsInTwoPairsOfARound() {
    for (int hosts = 2; hosts < 70; hosts++) {
      assertThat(PairRounds.of(hosts))
          .isNotEmpty()
          .allSatisfy(round -> assertThat(hostsIn(round)).isNotEmpty().doesNotHaveDuplicates());
    }
  }

  @Test
  void everyPairMeetsOnceUpToTheStatedNumberOfHosts() {
    for (int hosts = 2; hosts <= PairRounds.MOST_HOSTS_IN_FULL; hosts++) {
      int count = hosts;
      assertThat(pairs(hosts))
          .doesNotHaveDuplicates()
          .hasSize(hosts * (hosts - 1) / 2)
          .allMatch(pair -> pair.one() < pair.other() && pair.other() < count);
    }
  }

  @Test
  void aSampleGivesEveryHostItsShareOfPartners() {
    for (int hosts : new int[] {33, 64, 501}) {
      List<Pair> pairs = pairs(hosts);
      assertThat(pairs).doesNotHaveDuplicates();
      assertThat(
              IntStream.range(0, hosts)
                  .mapToLong(h -> pairs.stream().filter(p -> p.has(h)).count()))
          .allMatch(
              links ->
                  links == PairRounds.SAMPLED_ROUNDS || links == PairRounds.SAMPLED_ROUNDS - 1);
    }
  }
}
