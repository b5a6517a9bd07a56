package dev.weft.cli.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.commands.explain.Explain;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.Logs;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.log.LogSink;
import dev.weft.diagnose.log.Phrase;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.rules.Catalogue;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The log reader and the rules. */
final class LogChecks {
  private static final String STEP = "step 0000001 ok\n";

  /** The last third of the smallest chunk is the next one's. */
  private static final int FIRST_CHUNKS_OWN = LogSink.SMALLEST_CHUNK / 3 * 2;

  /** Every phrase as a plain regular expression, which knows nothing of anchors. */
  private static final class Expressions {
    static final Map<Phrase, Pattern> ALL =
        Catalogue.builtIn().phrases().stream()
            .collect(
                Collectors.toMap(phrase -> phrase, phrase -> Phrase.compile(phrase.expression())));
  }

  private LogChecks() {}

  /** The report is sound, quotes lines that exist, and is the same for a copy from Windows. */
  static void log(byte[] input) throws IOException {
    Report report =
        Diagnosis.of(
            Facts.NONE, List.of(Logs.read("stdin", new ByteArrayInputStream(input))), List.of());
    Oracles.isSound(report);
    String text = Oracles.text(input);
    for (Finding finding : report.findings()) {
      for (Evidence evidence : finding.evidence()) {
        assertThat(evidence.text()).doesNotContainPattern(Oracles.CONTROL);
        if (evidence.line() != null) {
          assertThat(evidence.line()).isBetween(1L, text.lines().count());
        }
      }
    }
    if (Oracles.isPlain(text) && !text.isBlank()) {
      assertThat(explain(Oracles.fromWindows(text))).isEqualTo(explain(Oracles.stream(text)));
    }
  }

  /** A line that a rule knows in a short log is found, and kept, where two chunks meet. */
  static void longLog(byte[] input) {
    String line = Oracles.text(input).lines().findFirst().orElse("");
    Log alone = Logs.of("log", STEP + line + "\n" + STEP);
    // Any of the line's bytes may be the first that the second chunk owns.
    int cut = Math.floorMod(Arrays.hashCode(input), Math.min(line.length(), 200) + 1);
    String before = " ".repeat(FIRST_CHUNKS_OWN - STEP.length() - 1 - cut) + "\n";
    Log amid;
    try (LogSink sink = Logs.sink("log", LogSink.SMALLEST_CHUNK)) {
      sink.write((before + STEP + line + "\n" + STEP).getBytes(UTF_8));
      sink.write(" ".repeat(FIRST_CHUNKS_OWN).getBytes(UTF_8));
      sink.write(input);
      amid = sink.finish();
    }
    // Judging takes far longer than reading, and has a target of its own.
    if (cut % 8 == 0) {
      Oracles.isSound(Diagnosis.of(Facts.NONE, List.of(amid), List.of()));
    }
    // Chunks are scanned before they are cleaned, so only what cleaning leaves alone must agree.
    if (line.matches("[ -~]{0,200}") && alone.textOf(1).equals(line)) {
      alone.matches().keySet().stream()
          .filter(phrase -> phrase.use() == Phrase.Use.MESSAGE)
          .filter(phrase -> alone.matches().get(phrase).getFirst().end() <= alone.endOf(1))
          .forEach(
              phrase ->
                  assertThat(amid.matches().getOrDefault(phrase, List.of()))
                      .as("%s", phrase)
                      .anyMatch(
                          match -> amid.lines().get(amid.lineAt(match.start())).number() <= 3));
    }
  }

  /** The search by anchors finds each phrase that its expression finds, and no other. */
  static void phrases(byte[] input) {
    Log log = Logs.of("log", Oracles.text(input));
    Expressions.ALL.forEach(
        (phrase, expression) -> {
          Matcher plain = expression.matcher(log.text());
          boolean found = plain.find();
          // A match may reach only so far from its anchor.
          if (found != log.matches().containsKey(phrase)
              && (!found || plain.group().length() < 200)) {
            throw new AssertionError((found ? "missed " : "invented ") + phrase);
          }
        });
  }

  private static Report explain(InputStream saved) throws IOException {
    return new Explain().read(List.of(Explain.STDIN), saved).report();
  }
}
