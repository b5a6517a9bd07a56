package dev.weft.commands.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.weft.commands.shared.record.CallLocation;
import dev.weft.diagnose.detect.Detection;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SuppressionsTest {
  private static final List<Detection> FOUND =
      List.of(
          leak(new CallLocation("MPI_Isend", "/src/app/halo.c", 15L, "exchange")),
          leak(new CallLocation("MPI_Isend", "/usr/lib/libsolver.so.3+0x12f4", null, "solve")));

  @TempDir private Path folder;

  private static Detection leak(CallLocation site) {
    return Detection.of("check-request-leak", site.evidence("open")).with("site", site);
  }

  private Suppressions of(String line) throws IOException {
    return Suppressions.read(Files.writeString(folder.resolve("known"), "# known\n\n" + line));
  }

  @ParameterizedTest
  @CsvSource({
    "check-request-leak halo.c:15, 1",
    "check-request-leak app/halo.c, 1",
    "check-request-leak /src/app/halo.c, 1",
    "check-request-leak exchange, 1",
    "check-request-leak solve, 1",
    "check-request-leak libsolver.so*, 1",
    "check-request-leak *, 2",
    "check-request-leak halo.c:1, 0",
    "check-request-leak alo.c, 0",
    "check-datatype-leak *, 0"
  })
  void aLineCoversItsRuleAtItsPlace(String line, int covered) throws IOException {
    List<Detection> left = of(line).apply(FOUND);
    assertThat(left).filteredOn(FOUND::contains).hasSize(2 - covered);
    assertThat(left)
        .filteredOn(one -> one.rule().equals("check-suppressed"))
        .hasSize(Math.min(1, covered))
        .allMatch(one -> one.values().get("findings").startsWith(covered + " finding"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aFileSavedOnWindowsIsTheSame(Charset charset) throws IOException {
    String text = "\uFEFFcheck-request-leak halo.c:15\r\n";
    Path file = Files.writeString(folder.resolve("known"), text, charset);
    assertThat(Suppressions.read(file).apply(FOUND))
        .contains(FOUND.getLast())
        .doesNotContain(FOUND.getFirst());
  }

  @Test
  void aFileBeyondTheLimitIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> of("#".repeat(1 << 20)))
        .withMessageContaining("larger than 1 MiB");
  }

  @ParameterizedTest
  @CsvSource({
    "check-leak *, not a rule",
    "check-request-leak, a place must",
    "check-deadlock *, cannot be suppressed"
  })
  void aBadLineIsRefusedByItsNumber(String line, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> of(line))
        .withMessageContainingAll("known:3:", message);
  }
}
