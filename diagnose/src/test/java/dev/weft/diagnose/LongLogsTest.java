package dev.weft.diagnose;

import static dev.weft.diagnose.Reports.KILLED;
import static dev.weft.diagnose.Reports.ids;
import static dev.weft.diagnose.Reports.on;
import static dev.weft.diagnose.Reports.openibWarning;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Logs of many chunks, of which only an excerpt is kept. */
class LongLogsTest {
  private static final int CHUNK = 256 << 10;
  private static final int MARGIN = 4 << 10;
  private static final String STEP = "step 0000001 ok\n";
  private static final String FILLER = STEP.repeat(CHUNK / STEP.length());

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining());
  }

  @Test
  void aMessageOfTenThousandRanksIsOneFindingWithItsHosts() {
    Report report = on(lines(10_000, rank -> openibWarning("node" + rank / 20)));

    Finding finding = report.findings().getFirst();
    assertThat(report.findings()).hasSize(1);
    assertThat(finding.count()).isEqualTo(10_000);
    assertThat(finding.hosts()).hasSize(500);
    assertThat(finding.evidence()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(ints = {-MARGIN - 96, -MARGIN - 64, -MARGIN - 48, -MARGIN, -64, 0, 16})
  void aMessageAtTheEdgeOfAChunkIsFoundOnceWithItsLine(int shift) {
    int before = (CHUNK + shift) / STEP.length();

    Finding finding = on(STEP.repeat(before) + KILLED + FILLER).findings().getFirst();

    assertThat(finding.id()).isEqualTo("killed-by-sigkill");
    assertThat(finding.count()).isEqualTo(1);
    assertThat(finding.evidence().getFirst().line()).isEqualTo(before + 1);
  }

  @Test
  void aMessageInsideOneEndlessLineIsFoundAndQuotedShort() {
    Finding finding = on((FILLER + KILLED + FILLER).replace('\n', ' ')).findings().getFirst();

    assertThat(finding.id()).isEqualTo("killed-by-sigkill");
    assertThat(finding.evidence().getFirst().text()).contains("signal 9").hasSizeLessThan(1500);
  }

  @Test
  void aColouredMessageInTheMiddleIsFound() {
    String coloured = KILLED.replace("signal 9", "sig\033[31mnal\033[0m\u00a09");

    assertThat(ids(on(FILLER + coloured + FILLER).findings())).containsExactly("killed-by-sigkill");
  }

  @Test
  void factsInTheMiddleStillCount() {
    String choice = "[n1:04242] select: component ucx selected\n";

    Report report = on(openibWarning("n1") + FILLER + choice + FILLER);

    assertThat(report.verdict()).isEqualTo(Verdict.HARMLESS);
  }

  @Test
  void aFloodOfHarmlessMessagesHidesNoUnknownError() {
    String flood = lines(2000, _ -> openibWarning("n1"));

    Report report = on("mpirun -np 1 ./app\n" + flood + "error: the dial fell off\n" + flood);

    assertThat(ids(report.findings())).containsExactly("unknown-trouble", "openib-init-failed");
  }

  @Test
  void distinctMessagesAreAllCountedButFewAreKept() {
    Random random = new Random(5);
    String log =
        lines(20_000, _ -> "dial.c:7 UCX  ERROR " + Long.toString(random.nextLong(), 36) + "\n");

    List<Finding> findings = on(log).findings();

    assertThat(ids(findings)).containsOnly("unknown-ucx-message");
    assertThat(findings.stream().mapToLong(Finding::count).sum()).isEqualTo(20_000);
    assertThat(findings).flatExtracting(Finding::evidence).hasSizeLessThan(11);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "mpirun noticed that process rank 3 with PID 77 on node\u00a0n%d exited on signal 9 (Killed).\n",
        "=   BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES\n=   RANK 1 PID 77 RUNNING AT n%d\n",
        " 12: n%d:rank12: PSM2 can't open hfi unit: -1 (err=23)\n"
      })
  void hostsOutsideTheExcerptAreReadLikeThoseInIt(String message) {
    String log = lines(300, host -> message.formatted(host) + STEP.repeat(100));

    assertThat(on(log).findings().getFirst().hosts()).hasSize(300);
  }
}
