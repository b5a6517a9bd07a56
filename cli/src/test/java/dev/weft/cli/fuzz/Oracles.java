package dev.weft.cli.fuzz;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.cli.view.ReportView;
import dev.weft.cli.view.TerminalText;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** What holds for every parser and every view. */
final class Oracles {
  static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\n\t]]");

  interface Parser<T> {
    T parse() throws IOException;
  }

  private Oracles() {}

  static String text(byte[] input) {
    return new String(input, UTF_8);
  }

  static InputStream stream(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  /** The text as Notepad saves it under "Unicode". */
  static InputStream fromWindows(String text) {
    return new ByteArrayInputStream(text.replace("\n", "\r\n").getBytes(UTF_16));
  }

  /** Whether the text starts like no other format or encoding, and its lines end as on Unix. */
  static boolean isPlain(String text) {
    return !CONTROL.matcher(text).find() && text.matches("(?s)(?!%PDF|BZh)[\\s!-~].*");
  }

  /** Empty where the parser refuses, which it must do in one line and not with a JDK's words. */
  static <T> Optional<T> unlessRefused(Parser<T> parser) {
    try {
      return Optional.of(parser.parse());
    } catch (IOException | IllegalArgumentException refusal) {
      if (refusal instanceof NumberFormatException
          || !refusal.getStackTrace()[0].getClassName().startsWith("dev.weft.")) {
        throw new AssertionError("the refusal is not weft's own", refusal);
      }
      assertThat(refusal.getMessage()).isNotBlank().doesNotContain("\n", "Exception: ");
      return Optional.empty();
    }
  }

  static void isSound(Report report) {
    assertThat(report.verdict())
        .isEqualTo(
            report.findings().stream()
                .map(Finding::severity)
                .max(Comparator.naturalOrder())
                .orElse(Verdict.CLEAN));
    assertThat(report.findings())
        .allMatch(finding -> finding.count() > 0 && !finding.evidence().isEmpty());
    shows(page -> new ReportView(page).findings(report));
  }

  /** A view ends, and sends a terminal nothing that it would obey. */
  static void shows(Consumer<TerminalText> view) {
    StringWriter shown = new StringWriter();
    TerminalText page = new TerminalText(new PrintWriter(shown), false);
    view.accept(page);
    page.flush();
    assertThat(shown.toString()).doesNotContainPattern(CONTROL);
  }
}
