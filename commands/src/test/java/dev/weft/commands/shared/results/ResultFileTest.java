package dev.weft.commands.shared.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.report.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultFileTest {
  private static final Route TCP = new Route(Medium.TCP, List.of("eno1"), List.of("btl tcp"));
  private static final Sample.Point POINT = new Sample.Point("latency", 2, 8, Unit.MICROSECONDS);
  private static final BenchRun RUN =
      new BenchRun(
          new Report(Verdict.CLEAN, "Fine.", null, 2, new Report.Transport(null, TCP), List.of()),
          new RunContext(
              "2026-01-02T03:04:05Z",
              "native",
              Map.of("FI_PROVIDER", "tcp"),
              List.of(),
              List.of(new RunContext.HostState("nœud", 1, 2, List.of("0-1"), 0.5, 1024)),
              true),
          Result.of(
              Stream.of(3.0, 1.0, 2.0)
                  .map(value -> new Sample(POINT, value, Map.of("p99", 10 * value), TCP))
                  .toList()),
          List.of(new MemoryFit(4096, 2.1, 2.0, null)));
  private static final String JSON = RUN.json();

  private static BenchRun read(String json) throws IOException {
    return ResultFile.of("r.json", json.getBytes(UTF_8)).benchRun();
  }

  @Test
  void readsWhatItWrote(@TempDir Path folder) throws IOException {
    new OutputFile(folder.resolve("r.json"), List.of()).finish(RUN);
    assertThat(ResultFile.open(folder.resolve("r.json")).benchRun()).isEqualTo(RUN);
  }

  @Test
  void otherMeasuresAreFieldsOfTheResult() {
    assertThat(JSON.replaceAll("\\s", ""))
        .contains("\"unit\":\"us\",\"median\":2.0,\"low\":1.0,\"high\":3.0", "\"p99\":20.0")
        .doesNotContain("extra");
  }

  @Test
  void passesOverFieldsOfALaterVersion() throws IOException {
    assertThat(read(JSON.replace("\"median\"", "\"novel\": [\"x\"], \"median\""))).isEqualTo(RUN);
  }

  @Test
  void namesTheLineOfDamage() {
    long line = JSON.substring(0, JSON.indexOf("\"us\"")).lines().count();
    for (String damaged :
        List.of(JSON.replace("\"us\"", "\"ms\""), JSON.substring(0, JSON.indexOf("\"us\"")))) {
      assertThatIOException()
          .isThrownBy(() -> read(damaged))
          .withMessageStartingWith("r.json:" + line + ": ");
    }
  }

  @Test
  void theFieldsMayStandInAnyOrder() throws IOException {
    String fields = JSON.substring(JSON.indexOf(',') + 1, JSON.lastIndexOf('}'));
    assertThat(read("{\"novel\": {\"results\": \"é\"}," + fields + ", \"schema\": 1}"))
        .isEqualTo(RUN);
  }

  @Test
  void aFileThatIsCutAnywhereIsRefused() {
    for (int end = 1; end < JSON.lastIndexOf('}'); end++) {
      String start = JSON.substring(0, end);
      assertThatIOException().isThrownBy(() -> read(start)).withMessageEndingWith("cut short");
    }
  }

  @Test
  void refusesWhatIsNotItsOwn() {
    Map.of(
            "",
            "not a result file",
            JSON + JSON,
            "damaged",
            "[1]",
            "not a result file",
            "{\"schema\": 2}",
            "newer weft",
            JSON.replace("\"summary\"", "\"other\""),
            "summary",
            JSON.replace("\"median\" : 2.0", "\"median\" : 1e999"),
            "damaged")
        .forEach(
            (text, words) ->
                assertThatIOException().isThrownBy(() -> read(text)).withMessageContaining(words));
  }
}
