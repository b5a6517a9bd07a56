package dev.weft.commands.compare;

import dev.weft.commands.shared.results.CompareRun;
import dev.weft.commands.shared.results.Comparison.Outcome;
import dev.weft.commands.shared.results.ExperimentDesign;
import dev.weft.commands.shared.results.OutputFile;
import dev.weft.commands.shared.results.ResultFile;
import dev.weft.diagnose.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The file that holds a comparison's launches: the user's, or else one in weft's cache. */
public final class TrialFile {
  private final ExperimentDesign wanted;
  private final Path file;
  private final boolean named;
  private final OutputFile destination;
  private boolean saved;
  private boolean warned;
  private boolean closed;

  TrialFile(OutputFile output, ExperimentDesign wanted) throws IOException {
    this.wanted = wanted;
    named = output.file().isPresent();
    file = output.file().orElseGet(() -> inCache(wanted));
    destination = named ? output : ifPossible(file);
  }

  /** The same command in the same folder comes to the same file. */
  private static Path inCache(ExperimentDesign design) {
    Map<String, String> environment = System.getenv();
    String home = environment.getOrDefault("HOME", System.getProperty("user.home"));
    String cache = environment.getOrDefault("XDG_CACHE_HOME", "");
    String command = Path.of("").toAbsolutePath() + " " + new ResumeKey(design).text();
    String name = HexFormat.of().toHexDigits(command.hashCode()) + ".json";
    return Path.of(cache.isEmpty() ? home + "/.cache" : cache, "weft", "compare", name);
  }

  /** A home folder that cannot be written is no reason not to compare. */
  private static OutputFile ifPossible(Path file) throws IOException {
    try {
      Files.createDirectories(file.resolveSibling(""));
      OutputFile own = new OutputFile(file, List.of());
      own.takeOver();
      return own;
    } catch (IOException _) {
      return new OutputFile(null, List.of());
    }
  }

  /** What an earlier run saved. There is none yet where a batch script always says to resume. */
  Optional<CompareRun.Body> toResume() throws IOException {
    Optional<CompareRun.Body> earlier = earlier();
    earlier.ifPresent(_ -> destination.takeOver());
    return earlier;
  }

  private Optional<CompareRun.Body> earlier() throws IOException {
    if (!destination.takesDrafts() || !Files.exists(file)) {
      return Optional.empty();
    }
    ResultFile content = ResultFile.open(file);
    if (!content.has("design")) {
      throw new IOException("cannot resume " + file + ": it holds no comparison");
    }
    CompareRun.Body earlier = CompareRun.in(content).body();
    Optional<String> difference = new ResumeKey(wanted).differenceFrom(earlier.design());
    if (difference.isPresent()) {
      throw new IOException("cannot resume " + file + ": it differs in " + difference.get());
    }
    int planned = earlier.design().planned();
    if (planned < 1
        || planned > InterimAnalyses.MOST_ROUNDS
        || earlier.arms().size() != wanted.arms().size()) {
      throw new IOException("cannot resume " + file + ": the result file is damaged");
    }
    return Optional.of(earlier);
  }

  /** A batch script that is submitted again may have loaded another MPI, or none. */
  void requireSameMpi(CompareRun.Body earlier, int arm, Report.@Nullable Stack now)
      throws IOException {
    Report.Stack before = earlier.arms().get(arm).stack();
    if (!Objects.equals(before, now)) {
      throw new IOException(
          "cannot resume %s: arm %d ran on %s, and would go on with %s"
              .formatted(file, arm, title(before), title(now)));
    }
  }

  private static String title(Report.@Nullable Stack stack) {
    return stack == null ? "the built-in engine" : stack.title();
  }

  /**
   * Spares launches that the user most likely forgot to resume.
   *
   * @return where those in the cache are now, in a line for the user
   */
  Optional<String> spareUnfinished() throws IOException {
    try {
      if (earlier().filter(body -> !body.complete()).isEmpty()) {
        return Optional.empty();
      }
    } catch (IOException _) {
      return Optional.empty();
    }
    if (named) {
      throw new IOException(
          file + " holds this comparison, unfinished; add --resume, or remove the file");
    }
    Path kept = Files.move(file, Path.of(file + ".~1~"), StandardCopyOption.REPLACE_EXISTING);
    return Optional.of("starting anew; to go on with the unfinished one, add --resume -o " + kept);
  }

  /** Returns a warning for the user, the first time that a launch cannot be saved. */
  synchronized Optional<String> save(Supplier<CompareRun> soFar) {
    if (closed || (named && !destination.takesDrafts())) {
      return Optional.empty();
    }
    Optional<String> failure =
        destination.takesDrafts() ? destination.draft(soFar) : Optional.of("cannot write " + file);
    saved |= failure.isEmpty() && destination.isTaken();
    Optional<String> warning = failure.filter(_ -> !warned);
    warned |= failure.isPresent();
    return warning.map(reason -> reason + "; launches are not being saved for --resume");
  }

  /**
   * Takes no more launches: the signal that is ending weft may have ended the current one too.
   *
   * @return the file, if it holds an unfinished comparison
   */
  public synchronized Optional<Path> close() {
    closed = true;
    destination.close();
    return Optional.of(file).filter(_ -> saved);
  }

  /** In the cache, only a comparison that more launches could decide is worth keeping. */
  public synchronized void finish(CompareRun run) throws IOException {
    if (closed) {
      return;
    }
    saved = false;
    if (named) {
      destination.finish(run);
    } else if (run.body().comparisons().stream()
        .anyMatch(one -> one.outcome() == Outcome.INCONCLUSIVE)) {
      destination.draft(() -> run);
    } else if (destination.takesDrafts()) {
      Files.deleteIfExists(file);
    }
  }
}
