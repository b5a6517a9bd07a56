package dev.weft.commands.shared.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.weft.commands.doctor.Doctor;
import dev.weft.diagnose.snapshot.Snapshot;
import dev.weft.lab.Lab;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Files that {@code lab/store-samples} had an earlier weft write. They are never edited. */
class StoredFilesTest {
  private static final Path STORED = Lab.CHECKOUT.resolve("commands/src/test/resources/schema-1");
  private static final ObjectMapper JSON = new ObjectMapper();

  static List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(STORED)) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("files")
  void noFieldIsLostOrChangedByReading(Path file) throws IOException {
    Map<String, String> stored = values(Files.readString(file));

    assertThat(stored).containsEntry("/schema", "1").hasSizeGreaterThan(50);
    assertThat(values(readAndWritten(file))).containsAllEntriesOf(stored);
  }

  @ParameterizedTest
  @MethodSource("files")
  void aNewerSchemaIsRefusedWhateverElseHasChanged(Path file, @TempDir Path folder)
      throws IOException {
    ObjectNode newer = (ObjectNode) JSON.readTree(file.toFile());
    newer.properties().forEach(field -> field.setValue(newer.textNode("of another form")));
    newer.put("schema", 2);
    Path copy = Files.writeString(folder.resolve(file.getFileName()), newer.toString());

    assertThatThrownBy(() -> readAndWritten(copy))
        .isInstanceOf(IOException.class)
        .hasMessageStartingWith(copy.toString())
        .hasMessageEndingWith("has schema 2 and this weft reads 1; use a newer weft");
  }

  @ParameterizedTest
  @CsvSource({"doctor.json, degraded, traffic-split", "doctor-failed.json, failed, reach"})
  void aSnapshotStillShowsWhatItsProbeMet(String name, String verdict, String cause)
      throws IOException {
    var report = Doctor.judge(Snapshot.read(STORED.resolve(name))).report();

    assertThat(report.verdict()).hasToString(verdict);
    assertThat(report.findings().getFirst().id()).contains(cause);
  }

  private static String readAndWritten(Path file) throws IOException {
    if (String.valueOf(file.getFileName()).startsWith("doctor")) {
      ByteArrayOutputStream text = new ByteArrayOutputStream();
      Snapshot.write(Snapshot.read(file), text);
      return text.toString(UTF_8);
    }
    ResultFile result = ResultFile.open(file);
    if (result.has("best")) {
      return TuneRun.in(result).json();
    }
    return result.has("arms") ? CompareRun.in(result).json() : result.benchRun().json();
  }

  /** Every value, and every empty list or object, by its JSON pointer. */
  private static Map<String, String> values(String json) throws IOException {
    Map<String, String> values = new TreeMap<>();
    collect("", JSON.readTree(json), values);
    return values;
  }

  private static void collect(String pointer, JsonNode node, Map<String, String> values) {
    if (node.isEmpty()) {
      values.put(pointer, node.toString());
    }
    node.forEachEntry((name, child) -> collect(pointer + "/" + name, child, values));
    for (int i = 0; node.isArray() && i < node.size(); i++) {
      collect(pointer + "/" + i, node.get(i), values);
    }
  }
}
