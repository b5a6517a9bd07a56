package dev.weft.cli.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.cluster.site.Allocation;
import dev.weft.cluster.site.HostList;
import dev.weft.commands.bench.CountList;
import dev.weft.commands.report.Digest;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.Logs;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.settings.JobReader;
import dev.weft.diagnose.snapshot.Snapshot;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The limits of docs/files.md. Input that never ends shows that reading stops at the limit. */
class InputLimitsTest {
  private static final String TABLE = "# OSU MPI Latency Test\n# Size Latency (us)\n";

  private static InputStream endless(String start, String repeated) {
    byte[] unit = repeated.getBytes(UTF_8);
    InputStream rest =
        new InputStream() {
          private int next;

          @Override
          public int read() {
            next %= unit.length;
            return unit[next++];
          }

          @Override
          public int read(byte[] into, int from, int length) {
            if (unit.length > 1) {
              IntStream.range(from, from + length).forEach(at -> into[at] = (byte) read());
            } else {
              Arrays.fill(into, from, from + length, unit[0]);
            }
            return length;
          }
        };
    return new SequenceInputStream(Oracles.stream(start), rest);
  }

  private static Digest report(InputStream in) throws IOException {
    return Digest.of(List.of("-"), in);
  }

  @Test
  void aSnapshotOrResultFileEndsAt256MiB() {
    String start = "{\"schema\": 1,";
    assertThatThrownBy(() -> Snapshot.read(endless(start, " ")))
        .hasMessageContaining("larger than 256 MiB");
    assertThatThrownBy(() -> report(endless(start, " ")))
        .hasMessageStartingWith("stdin: it is larger than 256 MiB");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"x\": ", "\"facts\": [{\"fact\": \"gpu\", \"x\": "})
  void aSnapshotOrResultFileEndsAtAHundredLevels(String place) {
    String deep = "{\"schema\": 1, " + place + "[".repeat(100_000);
    assertThatThrownBy(() -> Snapshot.read(Oracles.stream(deep)))
        .hasMessageContaining("nested more than 100 levels");
    assertThatThrownBy(() -> report(Oracles.stream(deep)))
        .hasMessageContaining("nested more than 100 levels");
  }

  @Test
  void aLogHoldsOnlySoManyTablesAndRows() {
    assertThatThrownBy(() -> report(endless("", TABLE)))
        .hasMessageContaining("more than 2000 tables");
    assertThatThrownBy(() -> report(endless(TABLE, "1 1.0\n"))).hasMessageContaining("50000 lines");
  }

  @Test
  void aHostFileEndsAt16MiBAndIsNotCutThere() throws IOException {
    String full = "n1\n#" + "-".repeat((16 << 20) - 4);
    assertThat(HostList.read("hosts", Oracles.stream(full)).names()).containsExactly("n1");
    assertThatThrownBy(() -> HostList.read("hosts", endless("n1\n", "#")))
        .hasMessageContaining("larger than 16 MiB");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "n[1-200001]                 | 1    | more than 200000 hosts",
        "'n[1-150000] '              | 2    | more than 200000 hosts",
        "'n:999999 '                 | 5000 | more than 4000000 slots",
        "'n[1-5000] slots=999999 '   | 1    | more than 4000000 slots",
        "n                           | 301  | longer than a host name can be",
        "n[1]                        | 9999 | longer than a host name can be",
        "[                           | 9999 | lacks a ]"
      })
  void aHostListPastALimitIsRefusedInAShortLine(String piece, int times, String reason) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> HostList.parse(piece.repeat(times)))
        .withMessageContaining(reason)
        .withMessageMatching(".{1,160}");
  }

  @Test
  void slurmsCountsHaveTheSameLimit() {
    Map<String, String> job =
        Map.of("SLURM_JOB_NODELIST", "n[1-5000]", "SLURM_TASKS_PER_NODE", "999999(x5000)");
    assertThatThrownBy(() -> Allocation.in(job)).hasMessageContaining("more than 4000000 slots");
  }

  @Test
  void sizesAndRanksEndWhereAnIntDoes() {
    assertThatThrownBy(() -> CountList.sizes("8:2G")).hasMessageContaining("up to 1G");
    assertThatThrownBy(() -> CountList.ranks("2M")).hasMessageContaining("cannot use '2M'");
  }

  @Test
  void aScriptIsReadOnPastACommandThatIsTooLongOrTooDeep() {
    String script =
        "export A_A="
            + "x".repeat(900)
            + "\n"
            + ("export B_B=\\\n" + ("$A_A".repeat(900) + "\\\n").repeat(20) + "x\n")
            + ("export C_C=" + "$(".repeat(20_000) + "\n")
            + (("mpirun -x D_D=1 ".repeat(200) + "\\\n").repeat(10) + "x\n")
            + "export UCX_TLS=last\n";

    List<Setting> settings =
        Facts.of(new JobReader().read(Logs.of("job.sh", script).lines())).all(Setting.class);

    assertThat(settings.getLast().value()).isEqualTo("last");
    assertThat(settings).allMatch(setting -> setting.value().length() < 40_000);
  }

  @Test
  void theSettingAtFaultIsFoundAmongThousands() {
    String dump =
        IntStream.range(0, 3000).mapToObj(i -> "UCX_A" + i + "=1\n").collect(Collectors.joining());
    String script = dump + "I_MPI_FABRICS=shm\nSLURM_NNODES=2\n";

    Report report = Diagnosis.of(Facts.NONE, List.of(Logs.of("env", script)), List.of());

    assertThat(report.findings().getFirst().evidence())
        .extracting(Evidence::text)
        .containsExactly("I_MPI_FABRICS=shm");
  }
}
