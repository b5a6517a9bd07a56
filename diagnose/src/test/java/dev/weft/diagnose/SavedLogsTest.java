package dev.weft.diagnose;

import static dev.weft.diagnose.Reports.ids;
import static dev.weft.diagnose.Reports.on;
import static dev.weft.diagnose.Reports.openibWarning;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Report;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** However a log was saved or pasted, the result is the same. */
class SavedLogsTest {
  private static final List<Named<String>> LOGS =
      List.of(
          named(
              "a help block", openibWarning("n1") + "[n1:04242] select: component ucx selected\n"),
          named(
              "an error stack",
              """
              [1700000000.000001] [n1:4242 :0]  select.c:549  UCX  ERROR   no active messages transport to <no debug data>: self/memory - Destination is unreachable
              Abort(606223759) on node 0 (rank 0 in comm 0): Fatal error in internal_Init: Other MPI error, error stack:
              MPII_Init_thread(118)............:
              insert_addr_table_roots_only(494): OFI get address vector map failed
              """),
          named(
              "an application's error",
              """
              ERROR: cannot open mesh.dat
              ===================================================================================
              =   BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES
              =   RANK 1 PID 4242 RUNNING AT n1
              =   KILLED BY SIGNAL: 9 (Killed)
              ===================================================================================
              """));

  private static final List<Named<Function<String, byte[]>>> WAYS =
      List.of(
          named("UTF-16", text -> text.getBytes(UTF_16)),
          named("UTF-16 with no mark", text -> text.getBytes(UTF_16LE)),
          named("gzip", text -> packed("gz", text.getBytes(UTF_8))),
          named("bzip2", text -> packed("bzip2", text.getBytes(UTF_8))),
          named("xz", text -> packed("xz", text.getBytes(UTF_8))),
          named("UTF-16 in gzip", text -> packed("gz", text.getBytes(UTF_16))),
          named("Latin-1 spaces", text -> text.replace(' ', '\u00a0').getBytes(ISO_8859_1)),
          named("invalid bytes", text -> text.replace("\n", "\u00ff\n").getBytes(ISO_8859_1)),
          edited("a byte order mark", text -> "\ufeff" + text),
          edited("CRLF", text -> text.replace("\n", "\r\n")),
          edited("CR", text -> text.replace('\n', '\r')),
          edited("non-breaking spaces", text -> text.replace(' ', '\u00a0')),
          edited("colours", text -> text.replaceAll("(?i)error", "\033[1;31m$0\033[0m")),
          edited("spelt colours", text -> text.replaceAll("(?i)error", "^[[31m$0^[[0m")),
          edited("doubled breaks", text -> text.replace("\n", "\n\n")),
          edited("lost breaks", text -> text.replace('\n', ' ')),
          edited("interleaved ranks", text -> text.replace("\n", "\nstep 7 done\n")),
          prefixed(" 12: "),
          prefixed("[12] "),
          prefixed("[1,12]<stderr>:"),
          prefixed("[prterun-n1-4242@1,12]<stderr>: "),
          prefixed("2024-03-01T12:00:01.1234567Z "),
          prefixed("[2024-03-01 12:00:01] "),
          prefixed("Fri Mar  1 12:00:01 2024[1,0]<stdout>:"),
          prefixed("> > "));

  private static Named<Function<String, byte[]>> edited(String name, UnaryOperator<String> edit) {
    return named(name, text -> edit.apply(text).getBytes(UTF_8));
  }

  private static Named<Function<String, byte[]>> prefixed(String prefix) {
    return edited("'" + prefix + "' before each line", text -> text.replaceAll("(?m)^", prefix));
  }

  private static byte[] packed(String format, byte[] bytes) {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out =
        new CompressorStreamFactory().createCompressorOutputStream(format, packed)) {
      out.write(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return packed.toByteArray();
  }

  static Stream<Arguments> savedLogs() {
    return LOGS.stream().flatMap(log -> WAYS.stream().map(way -> arguments(log, way)));
  }

  @ParameterizedTest
  @MethodSource("savedLogs")
  void givesTheSameResult(String log, Function<String, byte[]> way) {
    Report clean = on(log);
    Report saved = on(way.apply(log));

    assertThat(ids(saved.findings())).isNotEmpty().isEqualTo(ids(clean.findings()));
    assertThat(saved.verdict()).isEqualTo(clean.verdict());
    assertThat(saved.findings().getFirst().fixes()).isEqualTo(clean.findings().getFirst().fixes());
    assertThat(saved.findings().getFirst().count()).isEqualTo(1);
  }

  @Test
  void aMessageThatAMailProgramWrappedIsFound() {
    Report report = on("> WARNING: There was an error initializing an\n> OpenFabrics device.\n");

    assertThat(ids(report.findings())).containsExactly("openib-init-failed");
  }

  @Test
  void whatIsNotTextIsRefused() {
    assertThatThrownBy(() -> on("\177ELF\2\1\1".getBytes(ISO_8859_1)))
        .hasMessageContaining("not text");
  }

  @Property(tries = 60, seed = "20")
  void noControlCharacterReachesTheEvidence(@ForAll byte[] junk) {
    String text = "ERROR: no " + new String(junk, ISO_8859_1) + "\033]0;title\007\u009b2J\u202e.";

    assertThat(on(text).findings())
        .isNotEmpty()
        .flatExtracting(finding -> finding.evidence().stream().map(Evidence::text).toList())
        .allSatisfy(quote -> assertThat(quote).doesNotContainPattern("[\\p{Cc}\\p{Cf}&&[^\n\t]]"));
  }
}
