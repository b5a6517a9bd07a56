package dev.weft.cli;

import static dev.weft.cli.Verdicts.documents;
import static dev.weft.lab.LabStack.OMPI4;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.cli.Verdicts.Document;
import dev.weft.lab.Lab;
import dev.weft.lab.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The lab's default path is split over a fast and a slow network, and each command must say so. */
class DoctorPageIT {
  @TempDir Path folder;

  private Outcome run(String script) {
    return Lab.hosts(2)
        .env("FOLDER", folder.toString())
        .run("cd \"$FOLDER\"; " + script.formatted(OMPI4.with()));
  }

  @Test
  void thePageTheJsonAndTheSnapshotAgreeThatEveryHostFails() throws IOException {
    Outcome outcome =
        run(
            """
            %s weft doctor --hosts node1,node2 --html page.html --save facts.json --format json
            echo "status $?" >&2
            weft report facts.json --format json
            """);

    assertThat(outcome.err()).contains("status 1");
    List<Document> reports = documents(outcome);
    assertThat(reports).hasSize(2).allSatisfy(report -> report.is("degraded", "traffic-split"));
    assertThat(reports.getFirst().json().path("hosts"))
        .hasSize(2)
        .allMatch(host -> host.path("status").asText().equals("fail"))
        .allMatch(host -> host.at("/memory/bandwidth").asDouble() > 0)
        .allMatch(host -> host.at("/slowestLink/transport/devices").size() == 2)
        .isEqualTo(reports.getLast().json().path("hosts"));
    assertThat(Files.readString(folder.resolve("page.html")))
        .containsSubsequence("<h1>", "fast0 and slow0", "</h1>", "Both hosts fail.");
  }

  @Tag("slow")
  @Test
  void benchLeadsWithThePathThatItMeasured() {
    Outcome outcome =
        run(
            "%s weft bench latency stream --sizes 8 --launches 1 --step-time 0.01s"
                + " --hosts node1,node2 --format json");

    Document run = documents(outcome).getFirst();
    run.is("degraded", "traffic-split");
    assertThat(run.json().path("summary").asText()).doesNotContain("STREAM");
    assertThat(run.json().at("/context/hosts"))
        .hasSize(2)
        .allMatch(host -> host.at("/triad/bandwidth").asDouble() > 0);
  }
}
