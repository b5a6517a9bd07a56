package dev.weft.measure.compare;

import dev.weft.diagnose.report.Report;
import dev.weft.measure.results.CompareRun;
import dev.weft.measure.results.Comparison.Outcome;
import dev.weft.measure.results.Design;
import dev.weft.measure.results.Destination;
import dev.weft.measure.results.ResultFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The file that holds a comparison's launches: the user's, or else one in weft's cache. */
public final class Journal {
  private final Design wanted;
  private final Path file;
  private final boolean named;
  private final Destination destination;
  private boolean saved;
  private boolean warned;
  private boolean closed;

  Journal(Destination output, Design wanted) throws IOException {
    this.wanted = wanted;
    named = output.file().isPresent();
    file = output.file().orElseGet(() -> inCache(wanted));
    destination = named ? output : ifPossible(file);
  }

  /** The same command in the same folder comes to the same file. */
  private static Path inCache(Design design) {
    Map<String, String> environment = System.getenv();
    String home = environment.getOrDefault("HOME", System.getProperty("user.home"));
    String cache = environment.getOrDefault("XDG_CACHE_HOME", "");
    String command = Path.of("").toAbsolutePath() + " " + identity(design);
    String name = HexFormat.of().toHexDigits(command.hashCode()) + ".json";
    return Path.of(cache.isEmpty() ? home + "/.cache" : cache, "weft", "compare", name);
  }

  /** A home folder that cannot be written is no reason not to compare. */
  private static Destination ifPossible(Path file) throws IOException {
    try {
      Files.createDirectories(file.resolveSibling(""));
      Destination own = new Destination(file, List.of());
      own.takeOver();
      return own;
    } catch (IOException _) {
      return new Destination(null, List.of());
    }
  }

  /** What must be the same to resume, by the words for it. The hosts may be others. */
  private static Map<String, Object> identity(Design design) {
    Map<String, Object> parts = new LinkedHashMap<>();
    parts.put("work", design.work());
    parts.put("arms", design.arms());
    parts.put("shared settings", design.shared());
    parts.put("ranks", design.ranks());
    parts.put("number of hosts", design.nodes());
    parts.put("margin", new Margin(design.margin()));
    return parts;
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
    Map<String, Object> theirs = identity(earlier.design());
    for (Map.Entry<String, Object> part : identity(wanted).entrySet()) {
      if (!part.getValue().equals(theirs.get(part.getKey()))) {
        throw new IOException(
            "cannot resume %s: it differs in its %s, which it gives as '%s'"
                .formatted(file, part.getKey(), theirs.get(part.getKey())));
      }
    }
    int planned = earlier.design().planned();
    if (planned < 1
        || planned > Looks.MOST_ROUNDS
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

  /** Refuses to replace launches that the user most likely forgot to resume. */
  void requireNothingUnfinished() throws IOException {
    Optional<CompareRun.Body> earlier;
    try {
      earlier = earlier();
    } catch (IOException _) {
      return;
    }
    if (named && earlier.filter(body -> !body.complete()).isPresent()) {
      throw new IOException(
          file + " holds this comparison, unfinished; add --resume, or remove the file");
    }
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
