package dev.weft.cli.fuzz;

import dev.weft.diagnose.rules.Catalogue;
import dev.weft.diagnose.rules.Rule;
import dev.weft.lab.Lab;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The sound inputs that mutation starts from, and words to put into them. */
final class Seeds {
  static final Path HOST =
      Lab.CHECKOUT.resolve("diagnose/src/test/resources/snapshots/schema-1.json");

  /** Where numbers overflow, and what opens or ends something. */
  static final List<String> EDGES =
      List.of(
          "0",
          "-1",
          "999999",
          "2147483647",
          "2147483648",
          "9223372036854775807",
          "99999999999999999999",
          "1e999",
          "1e-320",
          "\"NaN\"",
          "null",
          "\"\"",
          "[]",
          "{}",
          "[1-3]",
          "'",
          "\"",
          "\\",
          "$",
          "^",
          "#",
          "=",
          ",",
          ":",
          ";",
          ".",
          "*",
          " ",
          "\t",
          "\n",
          "\r",
          "\0",
          "\033[0m",
          "\u00a0",
          "\u0130",
          "\u0663",
          "\u2028",
          "\ufeff");

  private Seeds() {}

  static List<String> of(Target target) {
    return switch (target) {
      case LOG, PHRASES -> examples(Catalogue.builtIn().rules().stream());
      // Chunks treat all rules alike, and a thousand seeds would take a short run's whole time.
      case LONG_LOG ->
          examples(
              Catalogue.builtIn().rules().stream().filter(rule -> rule.component().equals("ucx")));
      case JOB_SCRIPT ->
          Stream.concat(
                  examples(
                      Catalogue.builtIn().rules().stream()
                          .filter(rule -> rule.component().equals("settings")))
                      .stream(),
                  stored(target).stream())
              .toList();
      case SNAPSHOT -> Stream.concat(Stream.of(read(HOST)), stored(target).stream()).toList();
      default -> stored(target);
    };
  }

  static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<String> examples(Stream<Rule> rules) {
    return rules.flatMap(rule -> rule.examples().stream()).map(Rule.Example::text).toList();
  }

  /** One file holds them all, with a line of {@code %%} between two. */
  static List<String> stored(Target target) {
    Path file = Lab.CHECKOUT.resolve("cli/src/test/resources/fuzz/" + target + ".txt");
    return List.of(read(file).split("(?m)^%%\n"));
  }
}
