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
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportIT {
  private static final String MARKUP = "</script><b id=host>";
  private static final String SAVED =
      """
      {"schema": 1, "verdict": "clean", "summary": "Fine.", "transport": {}, "findings": [],
       "arms": [{"settings": ""}, {"settings": "A=1"}],
       "comparisons": [{"arm": 1, "benchmark": "latency", "ranks": 2, "bytes": 8, "unit": "us",
         "ratio": 2, "low": 1.5, "high": 2.5, "outcome": "worse"}],
       "results": [
        {"benchmark": "latency", "ranks": 2, "bytes": 8, "unit": "us", "median": 2, "low": 1, "high": 3},
        {"benchmark": "memory", "ranks": 2, "bytes": 8, "unit": "MiB", "median": 9, "low": 8, "high": 9},
        {"benchmark": "memory", "ranks": 4, "bytes": 8, "unit": "MiB", "median": 14, "low": 13, "high": 15},
        {"benchmark": "links", "ranks": 2, "bytes": 1024, "unit": "MB/s", "median": 90, "low": 80, "high": 95,
         "hosts": ["=1+1", "%s"], "slow": 1}]}
      """
          .formatted(MARKUP);

  private static final String SHOW_PAGE =
      """
      ((EUID)) || sandbox=--no-sandbox
      timeout 90 chromium --headless --disable-gpu --disable-quic --no-first-run $sandbox \
        --disable-background-networking --disable-component-update --disable-sync \
        --user-data-dir="$PWD/profile" --enable-logging=stderr --dump-dom "file://$PWD/page.html"
      """;

  @TempDir Path folder;

  @BeforeEach
  void writeInputs() throws IOException {
    Files.writeString(folder.resolve("run.json"), SAVED);
    Files.writeString(
        folder.resolve("osu.txt"),
        "# OSU MPI Latency Test v7.4\n# Size Latency (us)\n1 0.00\n2 1.50\n4 <i>x</i>\n");
  }

  private Outcome run(Lab lab, String script) {
    return lab.env("FOLDER", folder.toString()).run("cd \"$FOLDER\"; " + script);
  }

  @Test
  void chromiumDrawsEveryPlotAndTakesNoInputForMarkup() {
    Lab.require(Lab.here().run("command -v chromium").status() == 0, "Chromium is not installed");

    // A lab host has no way out, so the page must do without one.
    Outcome outcome =
        run(
            Lab.hosts(1),
            """
            weft report run.json osu.txt -o page.html >&2
            """
                + SHOW_PAGE);

    assertThat(outcome.err()).contains("Wrote page.html").doesNotContain("CONSOLE");
    assertThat(outcome.out().split("class=\"plot drawn\"", -1)).as("latency, memory").hasSize(3);
    assertThat(outcome.out())
        .contains(
            "class=\"ratio worse\"", "class=\"link slow\"", "<pre>4 &lt;i&gt;x&lt;/i&gt;</pre>")
        .contains("<span>&lt;/script&gt;&lt;b id=host&gt;</span>")
        .doesNotContain("<b id=\"host\">")
        .doesNotContainPattern("<[a-z]+ [^>]*\\b(src|href)=");
  }

  @Test
  void chromiumDrawsTheProfileOfARealJob() {
    Lab.require(Lab.here().run("command -v chromium").status() == 0, "Chromium is not installed");
    Outcome outcome =
        run(
            Lab.hosts(1),
            Profiled.compile(LabStack.MPICH5, "known.c", "-pthread")
                + LabStack.MPICH5.with()
                + " weft profile --ranks 2,3 --report p.json -- ./app bulk </dev/null >&2\n"
                + "weft report p.json -o page.html >&2\n"
                + SHOW_PAGE);

    assertThat(outcome.err()).contains("Wrote page.html").doesNotContain("CONSOLE");
    assertThat(outcome.out())
        .contains("class=\"plot drawn\"", "perfect, from 2 ranks", "MPI_Sendrecv at known.c:")
        .contains("title=\"rank 2 to rank 0: 4 MiB in 4 messages\"", "title=\"rank 2 on node1")
        .doesNotContainPattern("<[a-z]+ [^>]*\\b(src|href)=");
  }

  @Test
  void csvHoldsNoFormulaAndDamageGoesToStderr() {
    Outcome outcome = run(Lab.here(), "weft report --format csv run.json osu.txt");

    assertThat(outcome.status()).as("%s", outcome).isEqualTo(3);
    assertThat(outcome.out())
        .startsWith("source,tool,benchmark,ranks,bytes,")
        .contains("\nosu.txt,OSU 7.4,latency,2,2,us,1.5,", ",'=1+1 ");
    assertThat(outcome.err()).contains("osu.txt:5");
  }

  @Test
  void aResultFileIsNeverOverwrittenByThePage() {
    Outcome outcome = run(Lab.here(), "weft report -o run.json osu.txt");

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(folder.resolve("run.json")).hasContent(SAVED);
  }

  @Test
  void everyRowOfARealImbIsRead() throws IOException {
    Outcome outcome =
        run(
            Lab.hosts(1),
            LabStack.IMPI.with()
                + " mpirun -prepend-rank -n 2 IMB-MPI1 -msglog 2:3 -iter 2 >imb.txt\n"
                + "weft report --format json imb.txt");

    assertThat(outcome.status()).as("%s", outcome).isZero();
    List<String> rows =
        Files.readAllLines(folder.resolve("imb.txt")).stream()
            .filter(line -> line.matches("\\[0\\][ \\d.]+\\.\\d\\d"))
            .toList();
    JsonNode results = new ObjectMapper().readTree(outcome.out()).get("results");
    assertThat(results).hasSameSizeAs(rows).hasSizeGreaterThan(40);
    assertThat(results.get(0).get("benchmark").asText()).isEqualTo("latency");
    assertThat(results.get(0).get("median").asDouble())
        .isEqualTo(Double.parseDouble(rows.getFirst().split(" +", -1)[3]));
  }
}
