package dev.weft.cli.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.weft.commands.profile.Profile;
import dev.weft.commands.profile.ProfileRun;
import dev.weft.commands.report.Digest;
import dev.weft.commands.shared.results.ResultFile;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code weft report} on constructed profiles. */
class ProfilePageTest {
  private static final Report CLEAN =
      new Report(Verdict.CLEAN, "Fine.", null, null, new Report.Transport(null, null), List.of());
  private static final String MARKUP = "</div><b id=\"x\">";

  @TempDir Path folder;

  /** Of 10 s, the late rank computes 9 and the others 4. Each sends 1 KiB to the next. */
  private static Profile ring(int size, int late, String text) {
    List<Profile.Rank> ranks =
        IntStream.range(0, size)
            .mapToObj(
                rank -> {
                  double compute = rank == late ? 9 : 4;
                  // Two threads were in MPI at once.
                  Map<Profile.Kind, Double> kinds =
                      Map.of(Profile.Kind.REQUEST, 15.0, Profile.Kind.COLLECTIVE, 5.0);
                  return new Profile.Rank(
                      rank,
                      text,
                      compute,
                      10 - compute,
                      null,
                      0,
                      0,
                      0,
                      0,
                      true,
                      2,
                      new Profile.Sent(2, 2, 2048, 0),
                      kinds);
                })
            .toList();
    Profile.Spread spread = new Profile.Spread(6, 1, late, 6, 0);
    Profile.Call call =
        new Profile.Call(
            "MPI_Send",
            Profile.Kind.POINT_TO_POINT,
            text,
            7L,
            text,
            size,
            1024L * size,
            5.0 * size,
            size,
            spread,
            spread,
            List.of(new Profile.Size(1024, size, 1024L * size, 1)));
    return new Profile(
        10,
        0,
        size,
        true,
        null,
        List.of(),
        ranks,
        List.of(call),
        IntStream.range(0, size)
            .mapToObj(rank -> new Profile.Pair(rank, (rank + 1) % size, 1, 1024))
            .toList(),
        List.of());
  }

  private String stored(String name, Profile profile, String text) throws IOException {
    ProfileRun run =
        new ProfileRun(
            0, new ProfileRun.Job(text, List.of("./app", text), List.of(text), "today"), profile);
    return Files.writeString(folder.resolve(name), ResultFile.json(CLEAN, run)).toString();
  }

  private static Digest read(String... files) throws IOException {
    return Digest.of(List.of(files), InputStream.nullInputStream());
  }

  private static String printed(Consumer<TerminalText> writer) {
    StringWriter text = new StringWriter();
    writer.accept(new TerminalText(new PrintWriter(text), false));
    return text.toString();
  }

  @Test
  void oneLateRankAmongThousandsStandsOut() {
    RankChart chart = new RankChart(ring(4096, 911, "n"), 10);

    assertThat(chart.columns())
        .hasSize(128)
        .filteredOn(column -> column.mostCompute() > 4)
        .singleElement()
        .satisfies(
            column -> assertThat(column.title()).contains("ranks 896-927", "9.00 s on rank 911"));
    assertThat(chart.columns().getFirst().seconds())
        .containsOnly(
            Map.entry(RankChart.Part.COMPUTE, 4.0),
            Map.entry(RankChart.Part.MESSAGES, 4.5),
            Map.entry(RankChart.Part.COLLECTIVES, 1.5));
  }

  @Test
  void theMatrixSumsGroupsOfRanksAndSaysWhatWasNotKept() {
    PairMatrix matrix = new PairMatrix(ring(1000, 0, "n"));

    assertThat(matrix.groups().count()).isEqualTo(63);
    assertThat(matrix.title(0, 0)).isEqualTo("ranks 0-15 to ranks 0-15: 15 KiB in 15 messages");
    assertThat(matrix.title(62, 0)).isEqualTo("ranks 992-999 to ranks 0-15: 1 KiB in 1 message");
    assertThat(matrix.isSilent(1, 0)).isTrue();
    assertThat(matrix.caption()).contains("1000 KiB of 2 MiB");
  }

  @Test
  void aPageOfThousandsOfRanksCanBeMailed() throws IOException {
    assertThat(DigestHtml.of(read(stored("large.json", ring(4096, 911, "n"), "n"))))
        .contains("rank 911")
        .hasSizeLessThan(400_000);
  }

  @Test
  void twoProfilesStandSideBySideAndTheirTextStaysText() throws IOException {
    Digest digest =
        read(
            stored("a.json", ring(4, 1, MARKUP), MARKUP),
            stored("b.json", ring(2, 1, "=1+1"), "n"));

    assertThat(digest.report().summary()).isEqualTo("2 profiles from 2 files.");
    assertThat(DigestHtml.of(digest))
        .contains("profiles several", "&lt;b id=")
        .doesNotContain("<b id=\"x")
        .containsSubsequence(
            "Time by rank", "a.json", "Time by rank", "b.json", "Call sites", "a.json");
    assertThat(printed(page -> new DigestView(page).show(digest)))
        .containsPattern("b.json +2 +0 +10.0 +clean")
        .containsPattern("50% +4 +4 KiB +MPI_Send");
    assertThat(printed(page -> DigestData.csv(page, digest)))
        .startsWith("source,tool,call,file,line,function,ranks,count,bytes,seconds\n")
        .endsWith("b.json,weft,MPI_Send,'=1+1,7,'=1+1,2,2,2048,10\n");
  }

  @Test
  void aJobThatLeftNoRecordStillHasAPage() throws IOException {
    Profile none =
        new Profile(0, 0, 0, false, null, List.of(), List.of(), List.of(), List.of(), List.of());

    assertThat(DigestHtml.of(read(stored("static.json", none, "n"))))
        .contains("No rank left a record.");
  }

  @Test
  void aRankOutsideItsWorldIsDamage() throws IOException {
    Path file = Path.of(stored("a.json", ring(4, 1, "n"), "n"));
    Files.writeString(file, Files.readString(file).replace("\"to\" : 3", "\"to\" : 4"));

    assertThatIOException()
        .isThrownBy(() -> read(file.toString()))
        .withMessageContaining("a.json: the profile is damaged");
  }
}
