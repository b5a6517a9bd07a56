package dev.weft.measure.bench;

import dev.weft.measure.results.BenchRun;
import dev.weft.measure.results.Destination;
import dev.weft.measure.results.ResultFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps a result file up to date. */
public final class Recorder {
  private final Destination destination;

  /** The file is null to save nothing. */
  public Recorder(@Nullable Path file) throws IOException {
    destination = new Destination(file);
  }

  /** Saves the run so far. */
  public void offer(Supplier<BenchRun> soFar) {
    if (destination.takesDrafts()) {
      BenchRun run = soFar.get();
      if (!run.results().isEmpty()) {
        destination.draft(() -> ResultFile.json(run));
      }
    }
  }

  public void finish(BenchRun run) throws IOException {
    destination.finish(ResultFile.json(run));
  }
}
