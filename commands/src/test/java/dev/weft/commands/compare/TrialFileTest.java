package dev.weft.commands.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.weft.commands.shared.results.CompareRun;
import dev.weft.commands.shared.results.OutputFile;
import dev.weft.commands.shared.results.ResultFile;
import dev.weft.diagnose.report.Report;
import dev.weft.lab.Lab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrialFileTest {
  @TempDir Path folder;
  private Path file;
  private CompareRun run;
  private TrialFile trialFile;

  @BeforeEach
  void open() throws IOException {
    Path stored = Lab.CHECKOUT.resolve("commands/src/test/resources/schema-1/compare.json");
    run = CompareRun.in(ResultFile.open(stored));
    file = Files.createDirectory(folder.resolve("runs")).resolve("run.json");
    trialFile = new TrialFile(new OutputFile(file, List.of()), run.body().design());
  }

  @Test
  void aLaunchThatCannotBeSavedIsReportedOnceAndNotCalledSaved() throws IOException {
    Files.delete(folder.resolve("runs"));

    assertThat(trialFile.save(() -> run).orElseThrow()).contains("run.json", "not being saved");
    assertThat(trialFile.save(() -> run)).isEmpty();
    assertThat(trialFile.close()).isEmpty();
  }

  @Test
  void nothingIsSavedAfterASignal() throws IOException {
    trialFile.close();
    trialFile.save(() -> run);
    trialFile.finish(run);

    assertThat(file).doesNotExist();
  }

  @Test
  void itResumesOnlyOnTheSameMpi() throws IOException {
    trialFile.save(() -> run);
    CompareRun.Body earlier = trialFile.toResume().orElseThrow();

    trialFile.requireSameMpi(earlier, 1, new Report.Stack("Open MPI", "4.1.4"));
    assertThatIOException()
        .isThrownBy(() -> trialFile.requireSameMpi(earlier, 1, null))
        .withMessageEndingWith("ran on Open MPI 4.1.4, and would go on with the built-in engine");
  }
}
