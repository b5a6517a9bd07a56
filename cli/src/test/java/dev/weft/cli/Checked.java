package dev.weft.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.weft.cli.Verdicts.Document;
import dev.weft.lab.Lab;
import dev.weft.lab.LabStack;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The report of one program of {@code src/test/resources/check} under {@code run --check}. */
record Checked(String source, Document report) {
  static final Path PROGRAMS = Lab.CHECKOUT.resolve("cli/src/test/resources/check");

  /**
   * A program, and how to run it.
   *
   * @param build commands that make it
   * @param with what stands before {@code weft}
   */
  record Program(String source, String build, String with, String options, String file) {
    static Program compiled(LabStack stack, String source, String flags) {
      String build =
          "compile %s %s $TMPDIR/app %s".formatted(stack, PROGRAMS.resolve(source), flags);
      return new Program(source, build, stack.with(), "", "$TMPDIR/app");
    }

    static Program faulty(LabStack stack) {
      return compiled(stack, "faulty.c", "");
    }

    static Program correct(LabStack stack) {
      return compiled(stack, "correct.c", "");
    }

    static Program java(LabStack stack) {
      return java(stack.with(), "");
    }

    static Program javaBuiltIn() {
      return java("", "--engine builtin");
    }

    private static Program java(String with, String options) {
      return new Program("Cases.java", "true", with, options, PROGRAMS + "/Cases.java");
    }

    Checked run(String which) {
      return run(Lab.hosts(1), "-n 2", which);
    }

    Checked run(Lab lab, String more, String which) {
      String limit = more.contains("--timeout") ? "" : "--timeout 60s";
      String script =
"""
%s || exit
XDG_CACHE_HOME=$TMPDIR %s weft run --check --report $TMPDIR/report %s -- %s %s >&2
cat $TMPDIR/report
echo "left: $(ls /dev/shm | grep weft-check)."
"""
              .formatted(build, with, String.join(" ", limit, options, more), file, which);
      Document report = Verdicts.document(lab.run(script));
      assertThat(report.outcome().out()).contains("left: .");
      return new Checked(source, report);
    }
  }

  /** The MPI may still print warnings of its own. */
  void isClean() {
    assertThat(findings()).as("%s", report.outcome()).isEmpty();
    assertThat(report.json().path("summary").asText())
        .matches("Checked \\d+ ranks, and found no.*");
    hasStatus(0);
  }

  /** Asserts the verdict, and that the check's findings are these and no others. */
  Checked is(String verdict, String... findings) {
    assertThat(report.verdict()).as("%s", report.outcome()).isEqualTo(verdict);
    assertThat(findings().map(one -> one.path("id").asText()).distinct())
        .as("%s", report.outcome())
        .containsExactlyInAnyOrder(findings);
    return this;
  }

  Checked hasStatus(int status) {
    assertThat(report.json().path("status").asInt()).as("%s", report.outcome()).isEqualTo(status);
    return this;
  }

  /** Asserts that a finding of that rule names the call at the line that bears the mark. */
  Checked blames(String id, String call, String mark) {
    assertThat(findings().filter(one -> one.path("id").asText().equals(id)).map(JsonNode::toString))
        .as("%s", report.outcome())
        .anyMatch(text -> text.matches("(?is).*" + call + " at " + place(mark) + "\\D.*"));
    return this;
  }

  /** Asserts what the user reads, however its lines are wrapped. */
  Checked says(String... texts) {
    assertThat(report.outcome().err().replaceAll("\\s+", " ")).contains(texts);
    return this;
  }

  /** Asserts the faults that the case {@code survivable} has in every language. */
  Checked hasTheSurvivableFaults(String... more) {
    Stream<String> common =
        Stream.of(
            "check-request-leak",
            "check-communicator-leak",
            "check-count-growing",
            "check-buffer-in-use",
            "check-collective-mismatch");
    return is("degraded", Stream.concat(common, Stream.of(more)).toArray(String[]::new))
        .hasStatus(1)
        .blames("check-request-leak", "isend", "lost")
        .blames("check-communicator-leak", "dup", "communicator")
        .blames("check-count-growing", "isend", "piled")
        .blames("check-buffer-in-use", "recv", "overlap")
        .blames("check-buffer-in-use", "irecv", "pending")
        .blames("check-collective-mismatch", "bcast", "root")
        .says("200 requests open at the end, on ranks 0-1");
  }

  private Stream<JsonNode> findings() {
    return report
        .json()
        .path("findings")
        .valueStream()
        .flatMap(one -> Stream.concat(Stream.of(one), one.path("consequences").valueStream()))
        .filter(one -> one.path("id").asText().startsWith("check-"));
  }

  private String place(String mark) {
    try {
      List<String> lines = Files.readAllLines(PROGRAMS.resolve(source));
      int index =
          IntStream.range(0, lines.size())
              .filter(i -> lines.get(i).matches(".*@" + mark + "\\b.*"))
              .findFirst()
              .orElseThrow();
      return source + ":" + (index + 1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
