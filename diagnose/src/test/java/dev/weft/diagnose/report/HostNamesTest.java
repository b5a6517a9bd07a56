package dev.weft.diagnose.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HostNamesTest {
  @Test
  void namesFoldAsSchedulersWriteThem() {
    assertThat(HostNames.fold(List.of("node017", "node003", "node018", "login", "n9", "n10")))
        .isEqualTo("login,n[9-10],node[003,017-018]");
  }

  @Test
  void aListWithSeveralRangesExpandsInOrder() {
    assertThat(HostNames.expand("r[1-2]n[08,09].ib, login"))
        .containsExactly("r1n08.ib", "r1n09.ib", "r2n08.ib", "r2n09.ib", "login");
  }

  @Test
  void aListIsCountedAsItExpands() {
    assertThat(HostNames.count("r[1-2]n[01-04,07],login")).isEqualTo(11);
  }

  @Test
  void thePlainNameLacksUserAndDomainButAnAddressStaysWhole() {
    assertThat(List.of("me@n1.ib.example", "n1.2nd.example", "n1", "10.0.0.1"))
        .map(HostNames::plain)
        .containsExactly("n1", "n1", "n1", "10.0.0.1");
  }

  @Test
  void aLongListEndsWithItsCount() {
    List<String> odd = IntStream.range(0, 500).mapToObj(i -> "n" + (2 * i + 1)).toList();

    assertThat(HostNames.brief(odd, 30)).isEqualTo("n[1,3,5,7,9,11,... (500 hosts)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"n[1-3", "n1]", "n[3-1]", "n[a]", "n[1-999999999]", "n[1-999][1-999]"})
  void aMalformedListIsRefused(String list) {
    assertThatIllegalArgumentException().isThrownBy(() -> HostNames.expand(list));
  }

  @Property(tries = 200, seed = "3")
  void expandingUndoesFolding(@ForAll("hosts") Set<String> hosts) {
    assertThat(HostNames.expand(HostNames.fold(hosts))).containsExactlyInAnyOrderElementsOf(hosts);
  }

  @Provide
  Arbitrary<Set<String>> hosts() {
    return Arbitraries.strings().withChars("n0189.-").ofMaxLength(4).map(rest -> "n" + rest).set();
  }
}
