package dev.weft.diagnose.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnchorTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "Bus error # LW buserror",
        "Killed \\(signal 9\\) # LW killed(signal9)",
        "\\bhangs\\b # L- hangs",
        "ports? not used # LW portsnotused portnotused",
        "(very )?bad address # -W badaddress",
        "UCX ERROR.{0,80}(no cuda context|lost \\w+ connection) # -- nocudacontext connection",
        "rank \\d+ (?!is [(])not reachable # -- notreachable",
        "exited on signal \\d+ with a longer ending # L- exitedonsignal"
      })
  void isTextThatEveryMatchHolds(String expression, String anchor) {
    assertThat(Anchor.of(expression)).isEqualTo(Anchor.parse(anchor));
  }

  @ParameterizedTest
  @ValueSource(strings = {"first|\\d", "(?:optional)?", "a b\\d c", "open (group"})
  void anExpressionWithoutOneIsRefused(String expression) {
    assertThatIllegalArgumentException().isThrownBy(() -> Anchor.of(expression));
  }

  @Property(tries = 300, seed = "7")
  void theFinderAgreesWithAPlainSearch(
      @ForAll @Chars({'a', 'B', 'b', ' ', '\n', '\u00a0'}) @StringLength(max = 200) String text) {
    PhraseIndex phraseIndex = new PhraseIndex(List.of(new Phrase("ab ba", Phrase.Use.CUE)));
    AnchorFinder finder = new AnchorFinder(phraseIndex, text.length());

    List<Integer> found = new ArrayList<>();
    for (int hit = 0, hits = finder.find(text.getBytes(ISO_8859_1), text.length());
        hit < hits;
        hit++) {
      found.add(finder.offset(hit));
    }

    Pattern plain = Pattern.compile("(?i)a(?=[^ab]*b[^ab]*b[^ab]*a)");
    assertThat(found).isEqualTo(plain.matcher(text).results().map(MatchResult::start).toList());
  }
}
