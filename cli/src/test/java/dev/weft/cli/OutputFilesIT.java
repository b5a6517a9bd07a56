package dev.weft.cli;

import static dev.weft.lab.LabStack.OMPI4;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.cli.Verdicts.Document;
import dev.weft.lab.Lab;
import dev.weft.lab.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No command loses what a file held, or hides that it could not write one. */
class OutputFilesIT {
  private static final Path GOOD =
      Lab.CHECKOUT.resolve("commands/src/test/resources/schema-1/bench.json");

  @TempDir Path folder;

  @BeforeEach
  void writeFiles() throws IOException {
    Files.copy(GOOD, folder.resolve("old.json"));
    Files.writeString(folder.resolve("in.dat"), "node1\n");
  }

  private Outcome run(String script) {
    return Lab.hosts(1)
        .env("XDG_CACHE_HOME", folder.toString())
        .env("SCRIPT", script)
        .run("cd \"$XDG_CACHE_HOME\"; " + OMPI4.with() + " bash -c \"$SCRIPT\"");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "bench -o old.json latency --with '--mca pml nosuch'",
        "compare -o old.json --engine builtin -n 1 --launches 1 --try A=1 -- false",
        "tune -o old.json --engine builtin -n 1 --vary A=1 -- false"
      })
  void aRunThatMeasuresNothingLeavesAGoodResult(String command) {
    Outcome outcome = run("weft " + command);

    assertThat(folder.resolve("old.json")).hasSameBinaryContentAs(GOOD);
    assertThat(outcome.status()).as("%s", outcome).isEqualTo(1);
    assertThat(outcome.err()).contains("old.json is left as it was");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "weft run -n 1 --report in.dat -- cat in.dat",
        "weft run -n 1 --report in.dat -- cat <in.dat",
        "weft doctor --hostfile in.dat --save in.dat",
        "ln -s in.dat page.html; weft report in.dat old.json -o page.html"
      })
  void anInputIsRefusedAsTheOutput(String script) {
    Outcome outcome = run(script);

    assertThat(folder.resolve("in.dat")).hasContent("node1");
    assertThat(outcome.status()).as("%s", outcome).isEqualTo(2);
    assertThat(outcome.err()).contains("name another file");
  }

  @Test
  void aReportThatCannotBeWrittenFailsAJobThatDidNot() {
    Outcome outcome =
        run(
            "for s in 0 7; do weft run -n 1 --report /dev/full -- sh -c \"exit $s\" >&2; echo $?; done");

    assertThat(outcome.out()).as("%s", outcome).isEqualTo("2\n7\n");
    assertThat(outcome.err()).contains("cannot write /dev/full");
  }

  @Test
  void standardOutputIsAddedToWhereItIsAFile() {
    run("{ echo before; weft doctor --no-probe --save /dev/stdout; echo after; } >log");

    assertThat(folder.resolve("log"))
        .content()
        .startsWith("before\n")
        .contains("\"facts\"")
        .endsWith("}\nafter\n");
  }

  @Test
  void anInterruptedSearchIsShownAndSavedBesideTheEarlierResult() {
    Outcome outcome =
        run(
            """
            weft tune -o old.json --format json --engine builtin -n 1 --vary COST=2 --metric 'cost (.*)' \
              -- sh -c 'echo >>launches; [ $(wc -l <launches) -lt 6 ] || { touch stuck; sleep 99; }
                        echo cost ${COST:-10}' &
            until [[ -e stuck ]]; do sleep 0.1; done
            kill $!; wait; cat old.json
            """);

    List<Document> shownAndSaved = Verdicts.documents(outcome);
    assertThat(shownAndSaved).hasSize(2);
    for (Document run : shownAndSaved) {
      run.is("undecided", "tune-incomplete");
      assertThat(run.json().at("/tried/0/gain").asDouble()).isEqualTo(5);
      assertThat(run.json().at("/best/changed").asBoolean()).isFalse();
      assertThat(run.json().path("summary").asText()).contains("COST=2 was best so far");
    }
    assertThat(folder.resolve("old.json.~1~")).hasSameBinaryContentAs(GOOD);
    assertThat(outcome.err()).contains("old.json.~1~");
  }
}
