package dev.weft.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.weft.cli.Verdicts.Document;
import dev.weft.lab.Lab;
import dev.weft.lab.LabStack;
import dev.weft.lab.Outcome;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** The programs of {@code src/test/resources/attach}, and what {@code weft attach} says of them. */
final class Attached {
  private static final Path PROGRAMS = Lab.CHECKOUT.resolve("cli/src/test/resources/attach");

  private Attached() {}

  /** Runs a script that may call the functions of {@code src/test/sh/running-job}. */
  static Outcome run(Lab lab, String script) {
    return lab.env("programs", PROGRAMS.toString())
        .env("checkout", Lab.CHECKOUT.toString())
        .run("source \"$checkout\"/cli/src/test/sh/running-job\n" + script);
  }

  /** Builds {@code ./app}; skips the test where the stack is not installed. */
  static String build(LabStack stack, String source) {
    return "%s compile %s $programs/%s app -pthread || exit\n"
        .formatted(stack.with(), stack, source);
  }

  /** Of the line that bears the mark. */
  static int line(String source, String mark) {
    List<String> lines = Shown.text(PROGRAMS.resolve(source)).lines().toList();
    return 1
        + IntStream.range(0, lines.size())
            .filter(i -> lines.get(i).contains("@" + mark))
            .findFirst()
            .orElseThrow();
  }

  static void showsTheMismatch(Document look, String source) {
    look.is("failed", "attach-stuck");
    assertThat(look.json().at("/attach/launches").size()).isOne();
    assertThat(look.json().at("/attach/launches/0/groups").valueStream().map(Attached::place))
        .as("%s", look.outcome())
        .containsExactly(
            "[0] MPI_Recv " + source + ":" + line(source, "recv"),
            "[1] MPI_Barrier " + source + ":" + line(source, "barrier"));
  }

  private static String place(JsonNode group) {
    return "%s %s %s:%d"
        .formatted(
            group.path("ranks"),
            group.path("call").asText(),
            Path.of(group.at("/stack/0/file").asText()).getFileName(),
            group.at("/stack/0/line").asInt());
  }
}
