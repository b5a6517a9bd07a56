package dev.weft.cli;

import static dev.weft.cli.Verdicts.document;
import static dev.weft.lab.LabStack.IMPI;
import static dev.weft.lab.LabStack.MPICH4;
import static dev.weft.lab.LabStack.OMPI4;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.weft.cli.Verdicts.Document;
import dev.weft.lab.Lab;
import dev.weft.lab.Outcome;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code compare} on real MPIs, where the lab knows the truth. */
class CompareIT {
  /** So that TCP is the slower however busy the cores are. */
  private static final String THROTTLE_LOOPBACK =
      "tc qdisc add dev lo root tbf rate 100mbit burst 128kb latency 400ms; ";

  @TempDir Path folder;

  private Outcome run(int hosts, String script) {
    return Lab.hosts(hosts)
        .env("XDG_CACHE_HOME", folder.toString())
        .run("cd \"$XDG_CACHE_HOME\"; " + script);
  }

  private Document compare(int hosts, String with, String arguments) {
    return document(run(hosts, with + " weft compare --format json " + arguments));
  }

  static List<String> each(Document run, String array, String pointer) {
    return run.json().path(array).valueStream().map(one -> one.at(pointer).asText()).toList();
  }

  @Test
  void tcpIsWorseThanSharedMemoryAndReportShowsIt() {
    Outcome outcome =
        run(
            1,
            THROTTLE_LOOPBACK
                + OMPI4.with()
                + """
                 weft compare --try '--via shm' --try --via tcp -o run.json \
                    --metric '(\\S+) MB/s' --higher-is-better -- pingpong 1 >&2
                cat run.json
                weft report run.json; weft report --format csv run.json
                weft report run.json -o run.html; grep -o 'class="ratio \\w*"' run.html
                """);

    Document run = document(outcome);
    assertThat(each(run, "comparisons", "/outcome")).as("%s", outcome).containsExactly("worse");
    assertThat(each(run, "arms", "/transport/medium")).containsExactly("shm", "tcp");
    assertThat(run.json().at("/arms/1/peakMemory").asDouble()).isBetween(5.0, 100.0);
    assertThat(outcome.err()).contains("Arm 1 (--via tcp) is worse than arm 0", "peak MiB");
    assertThat(outcome.out())
        .contains("With --via tcp, the data took TCP on lo.", "class=\"ratio worse\"")
        .containsPattern("\nrun.json,weft,metric,2,0,,,[\\d.]+,[\\d.]+,,,tcp,lo,.*,worse\n");
  }

  @Tag("slow")
  @Test
  void btlSettingsUnderPmlUcxAreOneAndTheSameTransport() {
    Document run =
        compare(
            2,
            OMPI4.with(),
            """
            latency --sizes 8 --hosts node1,node2 --launches 1 \
            --with '--mca pml ucx --mca pml_ucx_tls any --mca pml_ucx_devices any UCX_NET_DEVICES=fast0' \
            --try '--mca btl ^openib' --try '--mca btl tcp' --try '--mca btl tcp,self'
            """);

    assertThat(each(run, "findings", "/title"))
        .as("%s", run.outcome())
        .contains("All 3 arms used one and the same transport: TCP on fast0 (pml ucx)");
    assertThat(each(run, "arms", "/inert")).containsExactly("false", "true", "true");
    assertThat(run.json().path("findings").findValuesAsText("OMPI_MCA_pml")).contains("ob1");
  }

  @Test
  void ignoredSettingsAreNamedAndOneHostIsNotEnough() {
    Document run =
        compare(
            1,
            OMPI4.with(),
            """
            bcast --sizes 8 --launches 1 \
            --try 'pml=ucx --mca btl_tcp_links 4 --mca btl_fast 1 --mca coll_tuned_bcast_algorithm 2'
            """);

    run.is("undecided", "compare-one-host");
    assertThat(run.ids())
        .contains(
            "setting-layer-unused", "setting-unknown", "setting-needs-another", "setting-misspelt");
    assertThat(run.json().path("summary").asText()).contains("is inert");
    assertThat(run.outcome().out()).contains("OMPI_MCA_btl_vader_eager_limit");
  }

  @Test
  @Tag("slow")
  void tcpIsWorseThanSharedMemoryInWeftsOwnBenchmark() {
    Document run =
        compare(1, THROTTLE_LOOPBACK + OMPI4.with(), "latency --sizes 1M --try '--via tcp'");

    assertThat(each(run, "comparisons", "/outcome"))
        .as("%s", run.outcome())
        .containsExactly("worse");
  }

  @Test
  @Tag("slow")
  void anInertSettingIsNeitherBetterNorWorse() {
    Document run = compare(1, OMPI4.with(), "latency --sizes 8 --try UCX_TLS=tcp");

    assertThat(run.verdict()).as("%s", run.outcome()).isEqualTo("harmless");
    assertThat(each(run, "arms", "/inert")).containsExactly("false", "true");
    assertThat(each(run, "comparisons", "/outcome")).isSubsetOf("same", "inconclusive").hasSize(1);
  }

  @Test
  @Tag("slow")
  void streamCannotShowANetworkSetting() {
    Document run = compare(1, OMPI4.with(), "stream --launches 1 --try '--mca btl tcp,self'");

    run.is("undecided", "compare-benchmark-blind");
    assertThat(run.json().path("comparisons")).hasSize(4);
  }

  @Test
  @Tag("slow")
  void armsMayBeOtherMpisAndEnginesAndOneThatCrashesIsExplained() {
    Document run =
        compare(
            1,
            OMPI4.with(),
            ("latency memory --sizes 8 --launches 2 --try '' --try '--mpi %s/mpirun'"
                    + " --try '--engine builtin' --try '--mca btl self'")
                .formatted(MPICH4.programs()));

    assertThat(each(run, "arms", "/stack/name"))
        .as("%s", run.outcome())
        .containsExactly("Open MPI", "MPICH", "", "Open MPI");
    assertThat(each(run, "arms", "/failed")).containsExactly("0", "0", "0", "4");
    assertThat(run.verdict()).isEqualTo("failed");
    assertThat(run.json().at("/findings/0/title").asText()).startsWith("Arm 3: ");
    assertThat(each(run, "comparisons", "/benchmark")).contains("latency", "memory");
  }

  @Test
  @Tag("slow")
  void aProgramsTransportAndMemoryAreKnownToo() {
    Document run =
        compare(
            2,
            IMPI.with(),
            "--hosts node1,node2 --try '--via tcp:slow0' --try '--via tcp:fast0'"
                + " --metric '(\\S+) MB/s' --higher-is-better -- pingpong");

    assertThat(each(run, "comparisons", "/outcome"))
        .as("%s", run.outcome())
        .containsExactly("better");
    assertThat(each(run, "arms", "/transport/devices/0")).containsExactly("slow0", "fast0");
    for (JsonNode arm : run.json().path("arms")) {
      assertThat(arm.path("peakMemory").asDouble()).isBetween(10.0, 500.0);
    }
  }
}
