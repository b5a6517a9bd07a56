package dev.weft.cli.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.cli.view.DigestData;
import dev.weft.cli.view.DigestHtml;
import dev.weft.cli.view.DigestView;
import dev.weft.cli.view.ReportView;
import dev.weft.commands.explain.Explain;
import dev.weft.commands.report.Digest;
import dev.weft.commands.shared.results.Result;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What {@code weft report} reads. */
final class ResultChecks {
  private static final Pattern NUMBER = Pattern.compile("\\d+(?:\\.\\d+)?");

  private ResultChecks() {}

  /** What is accepted can be shown in every form, and its JSON reads back to the same figures. */
  static void resultFile(byte[] input) throws IOException {
    Optional<Digest> read =
        Oracles.unlessRefused(
            () -> digest(Oracles.stream("{" + Oracles.text(input).replaceFirst("^\\{", ""))));
    if (read.isPresent()) {
      isShown(read.get());
    }
  }

  /** Besides, each figure stands in the log, and a copy from Windows gives the same. */
  static void tables(byte[] input) throws IOException {
    String text = "job\n" + Oracles.text(input);
    Optional<Digest> read = Oracles.unlessRefused(() -> digest(Oracles.stream(text)));
    if (read.isEmpty()) {
      return;
    }
    isShown(read.get());
    Oracles.isSound(read.get().report());
    if (text.matches("[\\s!-~&&[^^\r\f\\x0B]]*")) {
      List<Double> printed =
          NUMBER.matcher(text).results().map(found -> Double.valueOf(found.group())).toList();
      assertThat(results(read.get()))
          .allMatch(result -> printed.stream().anyMatch(one -> isInSomeUnit(result.median(), one)));
      assertThat(digest(Oracles.fromWindows(text))).isEqualTo(read.get());
    }
  }

  private static boolean isInSomeUnit(double figure, double printed) {
    return figure == printed
        || Stream.of(1e-6, 1e-3, 1.0, 1e3, 1e6, 1024e-6, 1.048576, 1073.741824, 1099511.627776)
            .flatMap(factor -> Stream.of(factor, factor / 8))
            .anyMatch(factor -> Math.abs(printed * factor - figure) <= 1e-12 * figure);
  }

  private static void isShown(Digest digest) throws IOException {
    Oracles.shows(page -> new ReportView(page).findings(digest.report()));
    Oracles.shows(page -> new DigestView(page).show(digest));
    Oracles.shows(page -> DigestData.csv(page, digest));
    assertThat(DigestHtml.of(digest)).doesNotContain("<script>alert");
    Digest again = digest(Oracles.stream(DigestData.json(digest)));
    assertThat(results(again)).containsExactlyInAnyOrderElementsOf(results(digest));
    assertThat(again.ratios()).isEqualTo(digest.ratios());
    assertThat(again.profiles()).isEqualTo(digest.profiles());
  }

  private static List<Result> results(Digest digest) {
    return digest.sources().stream().flatMap(source -> source.run().results().stream()).toList();
  }

  private static Digest digest(InputStream in) throws IOException {
    return Digest.of(List.of(Explain.STDIN), in);
  }
}
