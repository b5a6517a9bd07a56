package dev.weft.commands.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.commands.shared.results.Result;
import dev.weft.commands.shared.results.Sample;
import dev.weft.commands.shared.results.Unit;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.facts.Facts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SlowLinksTest {
  /** One launch on hosts that are named by a letter each. */
  private static List<Sample> launch(String hosts, Predicate<String> isSlow) {
    List<Sample> samples = new ArrayList<>();
    for (int i = 0; i < hosts.length(); i++) {
      for (int j = i + 1; j < hosts.length(); j++) {
        List<String> ends = List.of(hosts.substring(i, i + 1), hosts.substring(j, j + 1));
        double slow = isSlow.test(String.join("", ends)) ? 1 : 0;
        samples.add(
            new Sample(
                new Sample.Point("links", hosts.length(), 1 << 20, Unit.MB_PER_SECOND, ends),
                1000 - 900 * slow,
                Map.of("latency", 2.0, "slow", slow, "suspect", slow),
                null));
      }
    }
    return samples;
  }

  private static List<String> named(List<Sample> samples) {
    return named(samples, false);
  }

  private static List<String> named(List<Sample> samples, boolean busy) {
    Facts links = Facts.of(MeasuredFacts.links(Result.of(samples), busy));
    return Diagnosis.of(links, List.of(), List.of()).findings().stream()
        .map(finding -> finding.id() + " " + String.join("", finding.hosts()))
        .toList();
  }

  @Test
  void namesAHostAndNotItsPartners() {
    assertThat(named(launch("abcdef", link -> link.contains("d")))).containsExactly("slow-host d");
    assertThat(named(launch("abc", link -> link.contains("a")))).containsExactly("slow-host a");
  }

  @Test
  void tellsTwoHostsAndALinkApart() {
    assertThat(named(launch("abcdefgh", link -> link.matches(".*[bg].*|ce"))))
        .containsExactlyInAnyOrder("slow-host b", "slow-host g", "slow-link ce");
  }

  @Test
  void onBusyCoresOneLaunchDoesNotConvictALink() {
    List<Sample> once = launch("abcd", "ab"::equals);
    List<Sample> twice =
        Stream.concat(once.stream(), launch("abcd", "ab"::equals).stream()).toList();

    assertThat(named(once, true)).containsExactly("slow-link-unconfirmed ab");
    assertThat(named(twice, true)).containsExactly("slow-link ab");
  }

  @Test
  void aLinkThatWasSlowInOneLaunchOfThreeIsNotNamed() {
    List<Sample> launches =
        Stream.of("ab", "", "").flatMap(slow -> launch("abcd", slow::equals).stream()).toList();
    assertThat(named(launches)).isEmpty();
  }
}
