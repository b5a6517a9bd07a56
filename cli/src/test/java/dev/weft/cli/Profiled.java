package dev.weft.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.commands.profile.Profile;
import dev.weft.commands.profile.Profile.Call;
import dev.weft.commands.profile.ProfileRun;
import dev.weft.commands.shared.results.ResultFile;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Route;
import dev.weft.lab.Lab;
import dev.weft.lab.LabStack;
import dev.weft.lab.Outcome;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A program of {@code src/test/resources/profile} under {@code weft profile}, read from its file.
 */
record Profiled(String source, Outcome outcome, Report report, ProfileRun run) {
  static final Path PROGRAMS = Lab.CHECKOUT.resolve("cli/src/test/resources/profile");
  static final String WEFT = " weft profile --report report ";

  private static final String MARK = "--- report ---\n";

  /** Builds {@code ./app}. */
  static String compile(LabStack stack, String source, String flags) {
    return "compile %s %s app %s || exit\n".formatted(stack, PROGRAMS.resolve(source), flags);
  }

  static Profiled c(Lab lab, LabStack stack, String arguments) {
    return of(
        lab, "known.c", compile(stack, "known.c", "-pthread") + stack.with() + WEFT + arguments);
  }

  /** Runs a script that leaves the file {@code report}, in a folder that all hosts share. */
  static Profiled of(Lab lab, String source, String script) {
    Outcome outcome =
        lab.run(
            """
            cd $TMPDIR; export XDG_CACHE_HOME=$TMPDIR
            %s
            echo "status $?, left: $(ls /dev/shm | grep weft-profile)."
            printf -- '%s'; cat report
            """
                .formatted(script, MARK));
    assertThat(outcome.out()).as("%s", outcome).contains("left: .\n" + MARK + "{");
    String json = outcome.out().substring(outcome.out().indexOf(MARK) + MARK.length());
    try {
      ResultFile file = ResultFile.of("report", json.getBytes(UTF_8));
      return new Profiled(source, outcome, file.as(Report.class), file.as(ProfileRun.class));
    } catch (IOException e) {
      throw new UncheckedIOException(outcome.toString(), e);
    }
  }

  Profile profile() {
    return run.profile();
  }

  Route observed() {
    return requireNonNull(report.transport().observed(), outcome::toString);
  }

  /** The one entry of that function at the line that bears the mark. */
  Call call(String name, String mark) {
    List<String> lines = Shown.text(PROGRAMS.resolve(source)).lines().toList();
    long line =
        IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).matches(".*@" + mark + "\\b.*"))
                .findFirst()
                .orElseThrow()
            + 1L;
    List<Call> found =
        profile().calls().stream()
            .filter(call -> call.name().equals(name) && call.source().endsWith(source))
            .filter(call -> Long.valueOf(line).equals(call.line()))
            .toList();
    assertThat(found).as("%s at line %d: %s", name, line, outcome).hasSize(1);
    return found.getFirst();
  }

  Profiled has(String name, String mark, long count, long bytes) {
    Call call = call(name, mark);
    assertThat(List.of(call.count(), call.bytes())).as(name).containsExactly(count, bytes);
    return this;
  }

  /** Asserts what the user reads, however its lines are wrapped. */
  Profiled says(String... texts) {
    assertThat(outcome.err().replaceAll("\\s+", " ")).contains(texts);
    return this;
  }

  Profiled exited(int status) {
    assertThat(outcome.out()).as("%s", outcome).contains("status " + status + ",");
    assertThat(run.status()).isEqualTo(status);
    return this;
  }
}
