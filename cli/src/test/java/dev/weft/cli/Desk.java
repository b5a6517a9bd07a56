package dev.weft.cli;

import static dev.weft.lab.LabStack.OMPI4;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.cli.view.TerminalText;
import dev.weft.lab.Lab;
import dev.weft.lab.Outcome;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.DynamicTest;

/** A reader's place: lab hosts with Open MPI, and a folder with the files that examples name. */
final class Desk {
  private static final Pattern NODES = Pattern.compile("salloc -N(\\d+)");

  /** Neither a list, as in 8,16,32, node[1,3] and CPUs 0,1, nor a thousand. */
  private static final Pattern DECIMAL_COMMA =
      Pattern.compile("(?<![\\w,\\[-]|CPUs |\\| )\\d+,\\d{1,2}(?![\\w,])");

  private Desk() {}

  /** Runs a script, in which {@code $line} is what is shown. */
  static Outcome run(Shown shown, UnaryOperator<Lab> setting, String script) {
    Matcher nodes = NODES.matcher(shown.line());
    Lab usual = shown.line().contains("attach 4242") ? Lab.slurm(2) : Lab.hosts(2);
    Lab lab = nodes.find() ? Lab.slurm(Integer.parseInt(nodes.group(1))) : usual;
    return setting
        .apply(lab)
        .env("checkout", Lab.CHECKOUT.toString())
        .env("line", shown.line())
        .env("script", script)
        .run(
            OMPI4.with()
                + " bash -c 'source \"$checkout\"/cli/src/test/sh/desk; eval \"$script\"'");
  }

  /** One test for each line. Two run at a time, since most of a run is spent waiting. */
  static <T> List<DynamicTest> tests(
      List<Shown> lines, Function<Shown, T> run, BiConsumer<Shown, T> check) {
    try (ExecutorService pool = Executors.newFixedThreadPool(2)) {
      return lines.stream()
          .map(
              shown -> {
                var result = CompletableFuture.supplyAsync(() -> run.apply(shown), pool);
                return DynamicTest.dynamicTest(
                    shown.line(), () -> check.accept(shown, joined(result)));
              })
          .toList();
    }
  }

  /** The lab's own slow link and busy cores may make a verdict degraded or undecided. */
  static void assertWorked(Shown shown, Outcome outcome) {
    List<Integer> statuses = shown.arguments()[0].equals("run") ? List.of(0) : List.of(0, 1, 3);
    assertThat(outcome.status()).as("%s: %s", shown, outcome).isIn(statuses);
    assertThat(outcome.out() + outcome.err())
        .as("%s: %s", shown, outcome)
        .doesNotContainPattern("Exception|internal error|command not found");
    // Only a line that gives a job's status, or the README's log, tells of one that died.
    assertThat(
            (outcome.out() + outcome.err()).lines().anyMatch(line -> line.startsWith("failed: ")))
        .as("%s: %s", shown, outcome)
        .isEqualTo(shown.has("--status") || shown.has("examples/died.out"));
  }

  /** A page for people. Other formats, and a command to paste, may be of any width. */
  static void assertReadable(Shown shown, String text) {
    if (!shown.has("--format") && !shown.has("--dry-run")) {
      assertThat(text.lines())
          .as("%s", shown)
          .allMatch(line -> line.length() <= TerminalText.WIDTH);
      assertThat(text.lines().filter(line -> !line.startsWith("  | ")))
          .as("what is not quoted by %s", shown)
          .noneMatch(DECIMAL_COMMA.asPredicate());
    }
  }

  /** A skip must reach JUnit as itself. */
  private static <T> T joined(CompletableFuture<T> result) throws Throwable {
    if (result.isCompletedExceptionally()) {
      throw result.exceptionNow();
    }
    return result.join();
  }
}
