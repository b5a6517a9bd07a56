package dev.weft.measure.results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where a command's result file goes, if anywhere. */
public final class Destination {
  private final @Nullable Path file;

  /**
   * Finds out now, and not after the run, whether the file can be written.
   *
   * @param file null to save nothing
   */
  public Destination(@Nullable Path file) throws IOException {
    this.file = file;
    if (file == null || isStream(file)) {
      return;
    }
    Path folder = file.toAbsolutePath().getParent();
    if (folder == null || Files.isDirectory(file)) {
      throw new IOException("cannot write " + file + ": it is a folder");
    }
    if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
      String reason = Files.isDirectory(folder) ? "permission denied" : "no such folder";
      throw new IOException("cannot write " + file + ": " + reason);
    }
  }

  /** Whether it takes a document that a later one is to replace. */
  public boolean takesDrafts() {
    return file != null && !isStream(file);
  }

  /**
   * Saves the run so far, where that is possible. The measuring goes on if it fails.
   *
   * @return why it failed, in a line for the user
   */
  public Optional<String> draft(Supplier<String> json) {
    try {
      if (takesDrafts()) {
        finish(json.get());
      }
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  public void finish(String json) throws IOException {
    if (file != null) {
      ResultFile.write(file, json);
    }
  }

  /** A pipe or a device, which cannot take a document back and so gets the final one alone. */
  private static boolean isStream(Path file) {
    return file.toString().matches("/dev/(std(out|err)|fd/.*)")
        || (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file));
  }
}
