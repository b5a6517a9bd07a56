package dev.weft.cli;

import static java.util.function.Predicate.not;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.lab.Lab;
import dev.weft.lab.Outcome;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Terminals, pipes and locales. Each command is tried with the first example of its help. */
class TerminalIT {
  private static final String ESCAPE = "\033[";

  private static List<Shown> everyCommand() {
    return Shown.firstExamples().stream().map(Shown::shortened).toList();
  }

  @TestFactory
  List<DynamicTest> aGermanTerminalWithNoColorGetsEightyPlainColumns() {
    return Desk.tests(
        everyCommand(),
        shown -> Desk.run(shown, Lab::inGerman, "TERM=xterm NO_COLOR=1 script -qec \"$line\" log"),
        (shown, outcome) -> {
          Desk.assertWorked(shown, outcome);
          Desk.assertReadable(shown, outcome.out());
          assertThat(outcome.out()).isNotBlank().doesNotContain(ESCAPE).matches("\\p{ASCII}*");
        });
  }

  @TestFactory
  List<DynamicTest> aClosedPipeInTheCLocaleIsNoError() {
    return intoAClosedPipe(not(Shown::measures));
  }

  @TestFactory
  @Tag("slow")
  List<DynamicTest> aClosedPipeAfterAMeasurementIsNoError() {
    return intoAClosedPipe(Shown::measures);
  }

  private static List<DynamicTest> intoAClosedPipe(Predicate<Shown> wanted) {
    return Desk.tests(
        everyCommand().stream().filter(wanted).toList(),
        shown ->
            Desk.run(
                shown, lab -> lab.env("LC_ALL", "C"), "set -o pipefail; eval \"$line\" | true"),
        (shown, outcome) -> {
          assertThat(outcome.err())
              .as("%s", shown)
              .doesNotContain("cannot write", "pipe", "Exception");
          assertThat(outcome.status()).as("%s: %s", shown, outcome).isIn(0, 1, 3, 141);
        });
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          TERM=xterm weft explain /dev/null; true
          TERM=xterm NO_COLOR= weft explain --help; true
          TERM=xterm NO_COLOR=1 weft explain --help; false
          TERM=xterm weft explain /dev/null | cat; false
          TERM=xterm weft explain /dev/null --format json; false
          TERM=dumb weft explain /dev/null; false
          """)
  void colourFollowsTheTerminal(String line, boolean coloured) {
    Outcome outcome =
        Lab.here().env("line", line).run("env -u NO_COLOR script -qec \"$line\" /dev/null");

    assertThat(outcome.out()).isNotBlank();
    assertThat(outcome.out().contains(ESCAPE)).as("%s", outcome).isEqualTo(coloured);
  }

  @Test
  void aLongErrorIsWrappedOnATerminal() {
    Outcome outcome = Lab.here().run("script -qec 'weft bench latncy' /dev/null");

    assertThat(outcome.out().lines()).hasSizeGreaterThan(1).allMatch(line -> line.length() <= 80);
  }

  @Test
  void theGermanLocaleReallyHasADecimalComma(@TempDir Path folder) {
    String script =
        "echo 'void main() { IO.println(\"%.1f\".formatted(.5)); }' >F.java; java F.java";

    assertThat(Lab.here().inGerman().run("cd " + folder + "; " + script).out()).isEqualTo("0,5\n");
  }

  @ParameterizedTest
  @CsvSource({"LANG=C", "LC_ALL=POSIX", "LANG=xx_XX.UTF-8"})
  void aNameWithOtherLettersOpensInAnyLocale(String locale, @TempDir Path folder) {
    String script =
        ("cd %s; name=$'gr\\303\\266\\303\\237e.log'; echo Bus error >$name;"
                + " env -u LC_ALL -u LC_CTYPE %s weft explain $name")
            .formatted(folder, locale);

    Outcome outcome = Lab.here().run(script);

    assertThat(outcome.out()).as("%s", outcome).startsWith("failed: ").contains("größe.log:1");
  }

  @Test
  void aResultThatCouldNotBeWrittenIsAnError() {
    Outcome outcome = Lab.here().run("echo done | weft explain >/dev/full");

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).startsWith("weft: cannot write to standard output");
  }
}
