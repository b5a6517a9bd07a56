package dev.weft.commands.shared.results;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weft.diagnose.log.TextInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The file that a command writes, if any. The only thing that it ever loses is an earlier document
 * of weft's, to a complete new one. The message of every exception is one line for the user.
 */
public final class OutputFile {
  /** How much a document holds of what was asked for. */
  public enum Extent {
    NOTHING,
    PARTIAL,
    COMPLETE;

    static Extent of(boolean anyFigure, boolean complete) {
      return !anyFigure ? NOTHING : complete ? COMPLETE : PARTIAL;
    }
  }

  /** How weft's JSON and its page begin. */
  private static final Pattern OWN =
      Pattern.compile("(?s)\\s*(?:\\{\\s*\"schema\" : \\d|<!doctype html>.*<title>weft report)");

  private static final int SAMPLE = 1024;

  /** What may stand round a file's name: {@code --in=a.dat}, {@code sh -c 'sort <a.dat'}. */
  private static final Pattern AROUND_NAME = Pattern.compile("[\\s=,;<>|&()'\"@]+");

  private final @Nullable Path file;
  private @Nullable Path backup;

  /** Whether the file holds this run, and no longer what was there before. */
  private boolean taken;

  private boolean spared;
  private boolean closed;

  /**
   * Finds out now, and not after the run, whether the file can be written.
   *
   * @param file null to save nothing
   * @param inputs the arguments that may name a file which the command or its job uses
   */
  public OutputFile(@Nullable Path file, List<String> inputs) throws IOException {
    this.file = file;
    if (file == null) {
      return;
    }
    try {
      AtomicFile.requireWritable(file);
      if (!AtomicFile.isStream(file)) {
        requireUnused(file, inputs);
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }

  private static void requireUnused(Path file, List<String> inputs) throws IOException {
    if (isSame(file, "/dev/stdin")) {
      throw new IOException("it is also the standard input; name another file");
    }
    if (inputs.stream()
        .flatMap(word -> Stream.concat(Stream.of(word), AROUND_NAME.splitAsStream(word)))
        .anyMatch(name -> isSame(file, name))) {
      throw new IOException("another argument names it too; name another file");
    }
  }

  private static boolean isSame(Path file, String name) {
    try {
      Path other = Path.of(name);
      return file.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize())
          || Files.isSameFile(file, other);
    } catch (IOException | InvalidPathException _) {
      return false;
    }
  }

  public Optional<Path> file() {
    return Optional.ofNullable(file);
  }

  /** Whether it takes a document that a later one is to replace. A stream gets the last alone. */
  public boolean takesDrafts() {
    return file != null && !AtomicFile.isStream(file);
  }

  /** Says that the run goes on from what the file holds, which therefore needs no keeping. */
  public synchronized void takeOver() {
    taken = true;
  }

  /** Whether the file holds this run. */
  public synchronized boolean isTaken() {
    return taken;
  }

  /**
   * Saves the run so far, where that is possible. The measuring goes on if it fails.
   *
   * @return why it failed, in a line for the user
   */
  public Optional<String> draft(Supplier<? extends SavedOutcome> soFar) {
    try {
      if (takesDrafts()) {
        SavedOutcome run = soFar.get();
        write(run.json(), run.extent() == Extent.NOTHING ? Extent.NOTHING : Extent.PARTIAL);
      }
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  public void finish(SavedOutcome run) throws IOException {
    if (file != null) {
      write(run.json(), run.extent());
    }
  }

  public synchronized void write(String document, Extent extent) throws IOException {
    if (file == null || closed) {
      return;
    }
    try {
      boolean occupied = !taken && takesDrafts() && Files.exists(file) && Files.size(file) > 0;
      spared = occupied && extent == Extent.NOTHING;
      if (spared) {
        return;
      }
      Path aside = occupied && (extent == Extent.PARTIAL || !isOwn(file)) ? backupOf(file) : null;
      AtomicFile.write(file, document.getBytes(UTF_8), aside);
      taken = true;
      if (aside != null) {
        backup = aside;
      } else if (backup != null && extent == Extent.COMPLETE && isOwn(backup)) {
        Files.deleteIfExists(backup);
        backup = null;
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }

  /**
   * Lets a write that is under way end, and takes no more.
   *
   * @return what the user must know of the file that was there before
   */
  public synchronized Optional<String> close() {
    closed = true;
    if (spared) {
      return Optional.of("nothing was measured, so " + file + " is left as it was");
    }
    return Optional.ofNullable(backup).map(kept -> "what " + file + " held is now in " + kept);
  }

  private static boolean isOwn(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return OWN.matcher(new String(in.readNBytes(SAMPLE), ISO_8859_1)).lookingAt();
    } catch (IOException _) {
      return false;
    }
  }

  /** Numbered as by {@code cp --backup}. */
  private static Path backupOf(Path file) throws IOException {
    Path real = Files.isSymbolicLink(file) ? AtomicFile.target(file) : file;
    for (int number = 1; ; number++) {
      Path backup = Path.of(real + ".~" + number + "~");
      if (!Files.exists(backup, LinkOption.NOFOLLOW_LINKS)) {
        return backup;
      }
    }
  }

  private IOException failure(IOException e) {
    String reason = e instanceof NoSuchFileException ? "no such folder" : TextInput.reason(e);
    return new IOException("cannot write " + file + ": " + reason, e);
  }
}
