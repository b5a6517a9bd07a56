package dev.weft.cli;

import static dev.weft.lab.LabStack.OMPI4;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.lab.Lab;
import dev.weft.lab.Outcome;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Follows the walk-through and the tutorial in one shell, as a reader does. */
@Isolated("on busy cores, a profile blames those and not the fault that the page shows")
class GuidesIT {
  private static final Pattern BLOCK = Pattern.compile("(?s)```(java|console)\n(.*?)```");
  private static final String STATUS = "@status ";

  /** A command, and the lines that the page shows under it. */
  private record Step(String command, List<String> shown) {
    /** A program's first line is a comment with the name of its file. */
    static Stream<Step> of(MatchResult block) {
      String text = block.group(2);
      if (block.group(1).equals("java")) {
        String file = text.substring("// ".length(), text.indexOf('\n'));
        return Stream.of(new Step("cat >%s <<'END'\n%sEND".formatted(file, text), List.of()));
      }
      return Stream.of(text.replace("\\\n", "").split("(?m)^\\$ "))
          .skip(1)
          .map(step -> step.lines().toList())
          .map(lines -> new Step(lines.getFirst(), lines.subList(1, lines.size())));
    }

    void check(String printed, int status) {
      String description = command + "\n" + printed;
      // A profile passes on the status of its job.
      String bad = command.startsWith("weft profile") ? "failed: .*" : "(failed|degraded): .*";
      boolean fails = shown.stream().anyMatch(line -> line.matches(bad));
      assertThat(status).as("%s", description).isEqualTo(fails ? 1 : 0);
      // Ranks print in any order, and figures of another length move the line breaks.
      assertThat(shown)
          .as("%s", description)
          .filteredOn(line -> !line.equals("..."))
          .allSatisfy(line -> assertThat(stable(printed)).contains(stable(line)));
    }

    /** Without what is measured. The line in a place such as wave.c:12 stays. */
    private String stable(String text) {
      String figure =
          command.matches("weft (profile|compare|report) .*")
              ? "(?<![:\\d])\\d[\\d.,]*"
              : "\\d+\\.\\d+";
      // The lab runs as root, and a reader does not.
      String words = text.replace(" --allow-run-as-root", "").strip().replaceAll("\\s+", " ");
      return words.replaceAll(figure, "#");
    }
  }

  @ParameterizedTest
  @FieldSource("dev.weft.cli.Shown#GUIDES")
  void eachCommandPrintsWhatThePageShows(Path page) {
    List<Step> steps = BLOCK.matcher(Shown.text(page)).results().flatMap(Step::of).toList();
    String script =
        """
        cd "$(mktemp -d)"; ln -s "$checkout"/examples .; exec 2>&1
        export XDG_CACHE_HOME=$PWD/cache OMPI_MCA_rmaps_base_oversubscribe=1
        """
            + steps.stream()
                .map(step -> step.command() + "\necho " + STATUS + "$?\n")
                .collect(joining());

    Outcome outcome =
        Lab.hosts(1)
            .env("checkout", Lab.CHECKOUT.toString())
            .env("script", script)
            .run(OMPI4.with() + " bash -c \"$script\"");

    List<MatchResult> results =
        Pattern.compile("(?s)(.*?)" + STATUS + "(\\d+)\n")
            .matcher(outcome.out())
            .results()
            .toList();
    assertThat(results).as("%s", outcome).isNotEmpty().hasSameSizeAs(steps);
    for (int i = 0; i < steps.size(); i++) {
      steps.get(i).check(results.get(i).group(1), Integer.parseInt(results.get(i).group(2)));
    }
  }
}
