package dev.weft.cli.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.weft.commands.report.Digest;
import dev.weft.diagnose.snapshot.Snapshot;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** The fuzzer's checks on its seeds, each with a few words or pieces changed. */
class MutatedInputTest {
  private static final Pattern WORD = Pattern.compile("\\d+(?:\\.\\d+)?|\"[^\"]*\"|\\w+");
  private static final Map<Target, List<String>> SEEDS =
      Stream.of(Target.values()).collect(Collectors.toMap(target -> target, Seeds::of));

  @Property(tries = 260, seed = "8", shrinking = ShrinkingMode.OFF)
  void everyParserKeepsItsPromises(@ForAll Target target, @ForAll Random random) {
    List<String> seeds = SEEDS.get(target);
    String input = pick(seeds, random);
    for (int changes = random.nextInt(4); changes > 0; changes--) {
      input = mutated(input, pick(seeds, random), random);
    }
    byte[] bytes = input.getBytes(UTF_8);

    assertThatCode(() -> target.check(bytes))
        .as("%s on:%n%s", target, input)
        .doesNotThrowAnyException();
  }

  /** A seed that is refused at its first line would leave the rest of a parser untried. */
  @Example
  void theSeedsOfJsonAreAccepted() throws IOException {
    for (String seed : SEEDS.get(Target.SNAPSHOT)) {
      assertThat(Snapshot.read(Oracles.stream(seed)).hosts()).isNotEmpty();
    }
    for (String seed : SEEDS.get(Target.RESULT_FILE)) {
      assertThat(Digest.of(List.of("-"), Oracles.stream(seed)).report().summary()).isNotBlank();
    }
  }

  private static String mutated(String text, String other, Random random) {
    int from = random.nextInt(text.length() + 1);
    int to = Math.min(text.length(), from + random.nextInt(12));
    List<MatchResult> words = WORD.matcher(text).results().toList();
    if (!words.isEmpty() && random.nextInt(3) > 0) {
      MatchResult word = pick(words, random);
      from = word.start();
      to = word.end();
    }
    List<String> others = WORD.matcher(other + " x").results().map(MatchResult::group).toList();
    String piece =
        switch (random.nextInt(6)) {
          case 0 -> "";
          case 1 -> other.substring(random.nextInt(other.length() + 1));
          case 2 -> pick(others, random);
          default -> pick(Seeds.EDGES, random);
        };
    return text.substring(0, from) + piece + text.substring(to);
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
