package dev.weft.diagnose.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.report.Evidence;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SnapshotTest {
  @TempDir Path folder;
  private Path file;
  private String stored;

  @BeforeEach
  void load() throws IOException {
    file = folder.resolve("s.json");
    try (InputStream in = SnapshotTest.class.getResourceAsStream("/snapshots/schema-1.json")) {
      stored = new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  private Facts read(String text) throws IOException {
    return Snapshot.read(Files.writeString(file, text));
  }

  @Test
  void aStoredSnapshotIsReadWhole() throws IOException {
    assertThat(read(stored)).isEqualTo(SampleFacts.ALL);
  }

  @Test
  void whatIsWrittenReadsTheSame() throws IOException {
    assertThat(read(Snapshot.json(SampleFacts.ALL))).isEqualTo(SampleFacts.ALL);
  }

  @Test
  void aFactWithoutAStoredNameIsNotWritten() {
    record Unnamed(Evidence source) implements Fact {}
    assertThatThrownBy(() -> Snapshot.json(Facts.NONE.and(new Unnamed(Evidence.of("", "")))))
        .hasMessageContaining("FactTypes");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aMailedSnapshotReadsTheSame(String charset) throws IOException {
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write(("\ufeff" + stored.replace("\n", "\r\n")).getBytes(Charset.forName(charset)));
    }
    assertThat(Snapshot.read(file)).isEqualTo(SampleFacts.ALL);
  }

  @Test
  void aSnapshotCopiedFromAWebPageReadsTheSame() throws IOException {
    assertThat(read(stored.replace(' ', '\u00a0'))).isEqualTo(SampleFacts.ALL);
  }

  @Test
  void anUnknownFieldIsSkipped() throws IOException {
    assertThat(read(stored.replace("\"level\"", "\"later\": [{}], \"level\"")))
        .isEqualTo(SampleFacts.ALL);
  }

  @Test
  void controlCharactersAreDefused() throws IOException {
    assertThat(
            read(stored.replace("Some CPU", "\\u001b[2J").replace("link_downed", "\\u0007"))
                .toString())
        .contains("?[2J")
        .doesNotContain("\033", "\007");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"schema\" : 1 | \"schema\" : 2 | has schema 2",
        "\"schema\" : 1 | \"schema\" : \"one\" | not a snapshot",
        "\"hosts\" | \"findings\" | not a snapshot",
        "\"ptrace-scope\" | \"telepathy\" | use a newer weft",
        "\"kernel\" | \"colonel\" | lacks its \"kernel\"",
        "\"level\" | \"lever\" | damaged",
        "\"51\" | null | lacks its \"values\"",
        "\"4.1.4\" | \"four\" | damaged",
        "\"ptrace-scope\" | \"node-count\" | damaged"
      })
  void aSnapshotThatCannotBeTrustedIsRefusedInOneLine(String good, String bad, String reason) {
    assertThatThrownBy(() -> read(stored.replace(good, bad)))
        .isInstanceOf(IOException.class)
        .hasMessageStartingWith(file + ": ")
        .hasMessageContaining(reason)
        .hasMessageNotContaining("\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          "chosen-path", "via": "pigeon"                         | damaged or cut short at line 1
          "exchange", "latency": 1e999, "bandwidth": 1, %s       | lacks its "latency"
          "exchange", "latency": 1, "bandwidth": "NaN", %s       | lacks its "bandwidth"
          """)
  void aValueThatNoCheckCouldUseIsRefusedWhenItIsRead(String fact, String reason) {
    String rest =
        """
        "hosts": [], "busy": false, "route": {"medium": "tcp", "devices": [], "layers": []}\
        """;
    String text =
        """
        {"schema": 1, "hosts": [], "facts": [{"fact": %s, "source": {"source": "", "text": ""}}]}
        """
            .formatted(fact.replace("%s", rest));
    assertThatThrownBy(() -> read(text)).hasMessageContaining(reason);
  }

  @Test
  void aSnapshotThatIsCutAnywhereIsRefused() {
    for (int end = 0; end < stored.strip().length(); end += 97) {
      String start = stored.substring(0, end);
      assertThatThrownBy(() -> read(start))
          .isInstanceOf(IOException.class)
          .hasMessageNotContaining("\n");
    }
  }
}
