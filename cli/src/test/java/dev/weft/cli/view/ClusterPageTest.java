package dev.weft.cli.view;

import static dev.weft.cli.view.SyntheticCluster.ETHERNET;
import static dev.weft.cli.view.SyntheticCluster.MADE_UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.weft.commands.bench.MeasuredFacts;
import dev.weft.commands.doctor.Doctor;
import dev.weft.commands.report.Digest;
import dev.weft.commands.report.HostRow;
import dev.weft.commands.shared.results.BenchRun;
import dev.weft.commands.shared.results.RunContext;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.probe.Alternative;
import dev.weft.diagnose.probe.MemoryBandwidth;
import dev.weft.diagnose.probe.ProbeExchange;
import dev.weft.diagnose.probe.RunProblem;
import dev.weft.diagnose.probe.SurveyedHosts;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.report.Verdict;
import dev.weft.diagnose.snapshot.Snapshot;
import dev.weft.lab.Lab;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which hosts pass, from {@code doctor --html} and from {@code report} with a snapshot. */
class ClusterPageTest {
  @TempDir Path folder;

  private static Digest live(Facts facts) {
    return Digest.of("cluster.json", Doctor.judge(facts));
  }

  private static List<String> results(Digest digest) {
    return digest.hosts().rows().stream().map(row -> row.name() + " " + row.status()).toList();
  }

  private static Digest report(Path... files) throws IOException {
    return Digest.of(Stream.of(files).map(Path::toString).toList(), InputStream.nullInputStream());
  }

  private Path snapshot(Facts facts) throws IOException {
    return Files.writeString(folder.resolve("cluster.json"), Snapshot.json(facts));
  }

  /** As {@code bench stream links} saves it. */
  private Path result(Facts measured) throws IOException {
    List<RunContext.HostState> hosts =
        measured.all(MemoryBandwidth.class).stream()
            .map(
                one ->
                    new RunContext.HostState(one.host(), 1, 64, List.of(), 0, 1)
                        .with(new RunContext.Triad(one.bandwidth(), one.threads(), one.busy())))
            .toList();
    BenchRun run =
        new BenchRun(
            Diagnosis.of(measured, List.of(), List.of()),
            new RunContext("", "native", Map.of(), List.of(), hosts, true),
            MeasuredFacts.asResults(measured),
            List.of());
    return Files.writeString(folder.resolve("run.json"), run.json());
  }

  @Test
  void aSoundClusterPassesWithItsFiguresAgainstPeersAndRating() {
    Digest digest = live(new SyntheticCluster(3).surveyed());

    assertThat(digest.report().verdict()).isEqualTo(Verdict.CLEAN);
    assertThat(DigestHtml.of(digest))
        .contains("All 3 hosts pass.", "2026-03-02 09:30 UTC", "eno1 <small>Ethernet, 10 Gb/s")
        .containsPattern("of peers; 9\\d% of rating");
  }

  @Test
  void theFewBadHostsOfFiveHundredStandFirstOnASmallPage() {
    SyntheticCluster cluster = new SyntheticCluster(500);
    cluster.slowHosts.add("n417");
    cluster.memory.putAll(Map.of("n88", 0.55, "n301", 0.0));
    Digest digest = live(cluster.surveyed());

    assertThat(results(digest)).startsWith("n417 fail", "n88 fail", "n301 undecided", "n1 pass");
    assertThat(digest.report().findings().stream().map(Finding::id))
        .containsExactly("slow-host", "slow-memory", "hosts-not-measured");
    assertThat(DigestHtml.of(digest))
        .containsSubsequence(
            "<h1>",
            "n417 is slow to the other hosts.</h1>",
            "Of 500 hosts, 2 fail, 1 is undecided and 497 pass.",
            "n88 has only 5",
            "497 more hosts, all of which pass")
        .hasSizeLessThan(500_000);
  }

  @Test
  void aSlowHostIsNotHeldAgainstItsPartners() {
    SyntheticCluster cluster = new SyntheticCluster(4);
    cluster.slowHosts.add("n2");
    Digest digest = live(cluster.surveyed());

    assertThat(results(digest)).containsExactly("n2 fail", "n1 pass", "n3 pass", "n4 pass");
    assertThat(digest.hosts().with(HostRow.Status.PASS))
        .allMatch(row -> row.slowestLink().bandwidth() > 1000);
  }

  @Test
  void bothEndsOfASlowLinkFail() {
    SyntheticCluster cluster = new SyntheticCluster(4);
    cluster.slowLinks.add(List.of("n1", "n3"));

    assertThat(results(live(cluster.surveyed())))
        .containsExactly("n1 fail", "n3 fail", "n2 pass", "n4 pass");
  }

  @Test
  void aSlowNetworkFailsEveryHostOnItAndNotOnlyThePairThatWasCompared() {
    Route fast = new Route(Medium.TCP, List.of("eno2"), List.of());
    ProbeExchange there = new ProbeExchange(List.of("n1", "n2"), fast, 5, 9000, false, MADE_UP);
    Digest digest =
        live(
            new SyntheticCluster(4)
                .surveyed()
                .and(new Alternative("tcp:eno2", Map.of(), there, MADE_UP)));

    assertThat(digest.report().summary()).contains(ETHERNET.devices().getFirst(), "eno2");
    assertThat(results(digest)).hasSize(4).allMatch(result -> result.endsWith(" fail"));
  }

  @Test
  void linksThatAreAllFarBelowTheirRatingDoNotPass() {
    SyntheticCluster cluster = new SyntheticCluster(4);
    cluster.linkShare = 0.1;
    Digest digest = live(cluster.surveyed());

    assertThat(digest.report().findings().stream().map(Finding::id))
        .containsExactly("links-below-rating");
    assertThat(results(digest)).hasSize(4).allMatch(result -> result.endsWith(" undecided"));
  }

  @Test
  void lowMemoryBandwidthOnBusyCoresDecidesNothing() {
    SyntheticCluster cluster = new SyntheticCluster(3);
    cluster.memory.put("n3", 0.5);
    cluster.busy = true;
    Digest digest = live(cluster.surveyed());

    assertThat(digest.report().verdict()).isEqualTo(Verdict.UNDECIDED);
    assertThat(results(digest)).containsExactly("n3 undecided", "n1 pass", "n2 pass");
  }

  @Test
  void aHostWithAnotherProcessorIsNoPeer() {
    SyntheticCluster cluster = new SyntheticCluster(3);
    cluster.memory.put("n3", 0.5);
    cluster.processors.put("n3", "older");
    Digest digest = live(cluster.surveyed());

    assertThat(digest.report().verdict()).isEqualTo(Verdict.CLEAN);
    assertThat(digest.hosts().rows().getLast().memory().peers()).isNull();
  }

  @Test
  void whereNoJobStartsThePageSaysWhyAndListsTheHostsThatWereNamed() {
    Digest digest =
        live(
            Facts.NONE.and(
                new SurveyedHosts(List.of("a", "b"), "", MADE_UP),
                RunProblem.of(RunProblem.Kind.NOT_LAUNCHED, "", MADE_UP)));

    assertThat(digest.report().verdict()).isEqualTo(Verdict.FAILED);
    assertThat(results(digest)).containsExactly("a undecided", "b undecided");
    assertThat(DigestHtml.of(digest)).contains("probe-not-launched", "Not fully measured");
  }

  @Test
  void noHostPassesOnAnInspectionAlone() {
    Facts inspected = new Facts(List.of(), new SyntheticCluster(2).probed().hosts());

    assertThat(results(live(inspected))).containsExactly("n1 undecided", "n2 undecided");
  }

  @Test
  void aSnapshotGivesThePageThatDoctorWrote() throws IOException {
    SyntheticCluster cluster = new SyntheticCluster(5);
    cluster.slowHosts.add("n4");
    Facts facts = cluster.surveyed();

    assertThat(DigestHtml.of(report(snapshot(facts)))).isEqualTo(DigestHtml.of(live(facts)));
  }

  @Test
  void aResultBesideASnapshotFillsInItsHostsAndLeadsWithItsFault() throws IOException {
    SyntheticCluster cluster = new SyntheticCluster(5);
    cluster.memory.put("n4", 0.5);
    Digest joined = report(result(cluster.measured()), snapshot(cluster.probed()));
    Digest live = live(cluster.surveyed());

    assertThat(joined.report().summary()).startsWith("n4 has").isEqualTo(live.report().summary());
    assertThat(joined.hosts().rows()).isEqualTo(live.hosts().rows());
    assertThat(DigestData.json(joined)).contains("\"status\" : \"fail\"");
  }

  @Test
  void aHostThatTheResultLeavesOutMakesTheVerdictUndecided() throws IOException {
    Digest joined =
        report(
            snapshot(new SyntheticCluster(4).probed()), result(new SyntheticCluster(3).measured()));

    assertThat(joined.report().verdict()).isEqualTo(Verdict.UNDECIDED);
    assertThat(results(joined)).containsExactly("n4 undecided", "n1 pass", "n2 pass", "n3 pass");
  }

  @Test
  void aStoredSnapshotAndResultOfSchemaOneOpenTogether() throws IOException {
    Path stored = Lab.CHECKOUT.resolve("commands/src/test/resources/schema-1");
    Digest joined = report(stored.resolve("bench.json"), stored.resolve("doctor.json"));

    assertThat(joined.sources()).isEqualTo(report(stored.resolve("bench.json")).sources());
    assertThat(joined.report().findings())
        .containsAll(
            Doctor.judge(Snapshot.read(stored.resolve("doctor.json"))).report().findings());
    assertThat(DigestHtml.of(joined)).contains("<th scope=\"row\">node2</th>");
  }

  @Test
  void aSnapshotThatIsCutShortIsRefusedByName() throws IOException {
    Path file = snapshot(new SyntheticCluster(3).surveyed());
    Files.writeString(file, Files.readString(file).substring(0, 900));

    assertThatIOException()
        .isThrownBy(() -> report(file))
        .withMessageContaining("cluster.json: the snapshot is damaged");
  }

  @Test
  void aHostsNameStaysText() {
    SyntheticCluster cluster = new SyntheticCluster(List.of("<b id=x>", "b", "c"));
    cluster.slowHosts.add("<b id=x>");

    assertThat(DigestHtml.of(live(cluster.surveyed())))
        .contains("&lt;b id=x&gt; is slow")
        .doesNotContain("<b id=x>");
  }
}
