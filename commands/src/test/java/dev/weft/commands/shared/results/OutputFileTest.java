package dev.weft.commands.shared.results;

import static dev.weft.commands.shared.results.OutputFile.Extent.COMPLETE;
import static dev.weft.commands.shared.results.OutputFile.Extent.NOTHING;
import static dev.weft.commands.shared.results.OutputFile.Extent.PARTIAL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputFileTest {
  private static final String OLD = "{\n  \"schema\" : 1\n}";

  @TempDir Path folder;
  private Path file;
  private OutputFile destination;

  @BeforeEach
  void open() throws IOException {
    file = Files.writeString(folder.resolve("r.json"), OLD);
    destination = new OutputFile(file, List.of());
  }

  @Test
  void aRunWithoutAFigureIsSavedOnlyWhereItReplacesNothing() throws IOException {
    destination.write("failed", NOTHING);
    new OutputFile(folder.resolve("new.json"), List.of()).write("failed", NOTHING);

    assertThat(file).hasContent(OLD);
    assertThat(destination.close().orElseThrow()).endsWith("r.json is left as it was");
    assertThat(folder.resolve("new.json")).hasContent("failed");
  }

  @Test
  void noNumberOfUnfinishedRunsLosesAnEarlierResult() throws IOException {
    destination.write("first", PARTIAL);
    new OutputFile(file, List.of()).write("second", PARTIAL);

    assertThat(file).hasContent("second");
    assertThat(folder.resolve("r.json.~1~")).hasContent(OLD);
    assertThat(folder.resolve("r.json.~2~")).hasContent("first");
    assertThat(destination.close().orElseThrow()).endsWith("r.json.~1~");
  }

  @Test
  void aCompleteRunLeavesItsResultAlone() throws IOException {
    destination.write("begun", NOTHING);
    destination.write("half", PARTIAL);
    destination.write("all", COMPLETE);

    assertThat(file).hasContent("all");
    assertThat(folder.toFile().list()).containsExactly("r.json");
    assertThat(destination.close()).isEmpty();
  }

  @Test
  void aFileThatIsNotWeftsIsKeptEvenIfItAppearsDuringTheRun() throws IOException {
    Files.writeString(file, "the job's");
    destination.write("all", COMPLETE);

    assertThat(folder.resolve("r.json.~1~")).hasContent("the job's");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"%s/r.json", "%s/./r.json", "--in=%s/r.json", "sort <%s/r.json;", "%s/link"})
  void aFileThatAnArgumentNamesIsRefused(String argument) throws IOException {
    Files.createSymbolicLink(folder.resolve("link"), file);

    assertThatIOException()
        .isThrownBy(() -> new OutputFile(file, List.of("./app", argument.formatted(folder))))
        .withMessageContaining("another argument names it");
  }

  @Test
  void aLinkStaysALinkAndAPrivateFileStaysPrivate() throws IOException {
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    for (String name : List.of("r.json", "new.json")) {
      Path link = Files.createSymbolicLink(folder.resolve("to-" + name), Path.of(name));
      new OutputFile(link, List.of()).write("all", COMPLETE);

      assertThat(link).isSymbolicLink();
      assertThat(folder.resolve(name)).hasContent("all");
    }
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  void aFileThatCannotBeWrittenIsRefusedBeforeTheRun() {
    for (Path bad : List.of(folder, folder.resolve("no/r.json"), Path.of("/proc/r.json"))) {
      assertThatIOException()
          .isThrownBy(() -> new OutputFile(bad, List.of()))
          .withMessageStartingWith("cannot write " + bad + ": ");
    }
  }
}
