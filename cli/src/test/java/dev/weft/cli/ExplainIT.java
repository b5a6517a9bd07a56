package dev.weft.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.weft.lab.Lab;
import dev.weft.lab.LabStack;
import dev.weft.lab.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplainIT {
  private static final String WARNING =
      "echo 'WARNING: There was an error initializing an OpenFabrics device.'";

  private static JsonNode json(Outcome outcome) throws IOException {
    return new ObjectMapper().readTree(outcome.out());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      value = {
        "echo step 1 done | weft explain; 0; clean",
        WARNING + " | weft explain --nodes 1 -; 0; harmless",
        WARNING + " | gzip | weft explain; 3; undecided",
        "weft explain </dev/null; 3; undecided",
        "weft explain <(echo Bus error); 1; failed"
      })
  void theExitStatusFollowsTheVerdict(String script, int status, String verdict) {
    Outcome outcome = Lab.here().run(script);

    assertThat(outcome.status()).as("%s", outcome).isEqualTo(status);
    assertThat(outcome.out()).startsWith(verdict + ": ");
    assertThat(outcome.out().lines()).allSatisfy(line -> assertThat(line).hasSizeLessThan(81));
  }

  @Test
  void theFixStandsInTheFirstTenLines() {
    Outcome outcome = Lab.here().run(WARNING + " | weft explain --nodes 1");

    assertThat(outcome.out().lines().limit(10).map(String::strip))
        .contains("export OMPI_MCA_btl=^openib");
  }

  @Test
  void theJsonHasTheFieldsOfTheContract() throws IOException {
    JsonNode report = json(Lab.here().run(WARNING + " | weft explain --nodes 1 --format json"));

    assertThat(report.get("schema").asInt()).isEqualTo(1);
    assertThat(report.at("/stack/name").asText()).isEqualTo("Open MPI");
    assertThat(report.fieldNames())
        .toIterable()
        .contains("verdict", "summary", "transport", "findings");
    assertThat(report.at("/findings/0").fieldNames())
        .toIterable()
        .contains("id", "severity", "title", "why", "count", "hosts", "evidence", "fixes");
    assertThat(report.at("/findings/0/evidence/0").fieldNames())
        .toIterable()
        .containsExactly("source", "line", "text");
    assertThat(report.at("/findings/0/fixes/0").fieldNames())
        .toIterable()
        .containsExactly("text", "env", "command", "verified");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "weft explain /no/such.log; cannot read /no/such.log: no such file",
        "weft explain /etc; cannot read /etc: Is a directory",
        "weft explain /bin/bash; cannot read /bin/bash: it is not text",
        "seq 99999 | gzip | head -c 999 | weft explain; cannot read stdin: its packed data",
        "weft explain --nodes 0 /dev/null; --nodes must be 1 or more",
        "weft rules no-such-thing; no rule matches"
      })
  void badInputGetsOneLine(String script, String message) {
    Outcome outcome = Lab.here().run(script);

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err()).startsWith("weft: " + message).hasLineCount(1);
  }

  @Test
  void controlCharactersInALogOrItsNameNeverReachTheTerminal(@TempDir Path folder)
      throws IOException {
    Files.writeString(folder.resolve("job\033[2J.out"), "ERROR: \033]0;title\007no\b mesh\n");

    Outcome outcome = Lab.here().run("weft explain " + folder + "/*");

    assertThat(outcome.out()).contains("ERROR: no mesh").doesNotContainPattern("[\\p{Cc}&&[^\n]]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "OMPI4; mpirun -H node1:1 -n 2 pingpong; slots",
        "OMPI5; mpirun -H node1,node2 --mca pml ob1 --mca btl self pingpong; reach",
        "IMPI; FI_PROVIDER=verbs mpirun -hosts node1,node2 -n 2 -ppn 1 pingpong; provider"
      })
  void theOutputOfARealFailureGetsItsCause(LabStack stack, String command, String word)
      throws IOException {
    String job = "timeout 60 " + stack.with() + " " + command;

    JsonNode report = json(Lab.hosts(2).run(job + " 2>&1 | weft explain --format json"));

    assertThat(report.get("verdict").asText()).isEqualTo("failed");
    assertThat(report.at("/findings/0/id").asText()).as("%s", report).contains(word);
  }

  /** With {@code --stdin all}, the launcher always prints what it otherwise prints in a race. */
  @ParameterizedTest
  @CsvSource({"0, harmless", "124, undecided"})
  void inputThatOpenMpi5CouldNotPassOnIsHarmlessIfTheJobFinished(int status, String severity)
      throws IOException {
    String script =
        """
        rank='[ $(uname -n) = node1 ] || { cat; exit %d; }'
        echo input | %s mpirun --stdin all -H node1,node2 sh -c "$rank" >$TMPDIR/log 2>&1
        weft explain --status $? --format json $TMPDIR/log
        """
            .formatted(status, LabStack.OMPI5.with());

    JsonNode report = json(Lab.hosts(2).run(script));

    assertThat(report.get("findings"))
        .as("%s", report)
        .filteredOn(finding -> finding.get("id").asText().equals("prrte-stdin-unsent"))
        .extracting(finding -> finding.get("severity").asText())
        .containsExactly(severity);
  }

  @Test
  void theRuleReferenceIsUpToDate() throws IOException {
    assertThat(Files.readString(Lab.CHECKOUT.resolve("docs/rules.md")))
        .as("run scripts/rule-reference")
        .isEqualTo(Lab.here().run("weft rules --markdown").out());
  }
}
