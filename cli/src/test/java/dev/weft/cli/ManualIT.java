package dev.weft.cli;

import static dev.weft.lab.LabStack.OMPI4;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.lab.Lab;
import dev.weft.lab.Outcome;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs what the README, the docs and each {@code --help} show, in a German locale. {@link
 * TerminalIT} has the first example of each command.
 */
class ManualIT {
  @Tag("slow")
  @TestFactory
  List<DynamicTest> eachLineThatIsShownWorks() {
    Pattern wanted = Pattern.compile(System.getProperty("lines", ""));
    List<Shown> lines = new ArrayList<>(Shown.all());
    lines.removeAll(Shown.firstExamples());
    return Desk.tests(
        lines.stream()
            .map(shown -> shown.measures() ? shown.shortened() : shown)
            .filter(shown -> wanted.matcher(shown.line()).find())
            .toList(),
        shown -> Desk.run(shown, Lab::inGerman, "eval \"$line\""),
        (shown, outcome) -> {
          Desk.assertWorked(shown, outcome);
          Desk.assertReadable(shown, outcome.out());
        });
  }

  @Test
  void theLibraryRunsWithoutWeftInEachWayThatItsPageShows() {
    Path page = Lab.CHECKOUT.resolve("docs/library.md");
    List<String> steps =
        Shown.code(page).stream()
            .filter(line -> line.matches(".*(weft-mpi\\.jar|\\$rank).*"))
            .toList();
    String script =
        """
        set -e; cd "$(mktemp -d)"; cp "$checkout"/{mpi/target/weft-mpi.jar,examples/Pi.java} .
        export OMPI_MCA_rmaps_base_oversubscribe=1 JAVA_TOOL_OPTIONS=-XX:-UsePerfData
        """
            + String.join("\n", steps);

    Outcome outcome =
        Lab.slurm(1)
            .env("checkout", Lab.CHECKOUT.toString())
            .env("script", script)
            .run(OMPI4.with() + " bash -c \"$script\"");

    assertThat(outcome.out())
        .as("%s", outcome)
        .isEqualTo("pi is 3.1415926536 (1 ranks)\n" + "pi is 3.1415926536 (4 ranks)\n".repeat(3));
  }
}
