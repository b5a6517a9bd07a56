package dev.weft.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.weft.cluster.inventory.HostReport;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.host.check.HostChecks;
import dev.weft.lab.Lab;
import dev.weft.lab.LabStack;
import dev.weft.lab.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class InfoIT {
  private static JsonNode json(String text) throws IOException {
    return new JsonMapper().readTree(text);
  }

  @ParameterizedTest
  @EnumSource
  void describesEveryStackInEightyColumns(LabStack stack) {
    Outcome info = Lab.hosts(2).run(stack.with() + " weft info");
    assertThat(info.status()).as("%s", info).isZero();
    assertThat(info.out())
        .contains("Host node1", "fast0", "192.0.2.1/24", "Between hosts, predicted: ");
    assertThat(info.out())
        .containsPattern(
            switch (stack) {
              case OMPI3, OMPI4, OMPI5 -> "pml .*ob1 \\(20\\)";
              case MPICH4, MPICH5, MVAPICH -> "ch4 with ucx(?s).*UCX +1\\.\\d+.*tcp";
              case IMPI -> "harmless +Could not ask fi_info";
            });
    assertThat(info.out().lines())
        .allMatch(
            line -> line.length() <= 80 || line.matches(".{0,18}\\S+"),
            "at most 80 columns, or one long path");
  }

  @Test
  void listsTheSettingsOfTheJavaLibrary() {
    assertThat(Lab.hosts(1).run("WEFT_ALLTOALLV=pairwise weft info").out())
        .containsPattern("WEFT_ALLTOALLV=pairwise +\\(default: auto\\)")
        .contains("auto, linear, pairwise", "WEFT_EAGER_LIMIT=16384");
  }

  @ParameterizedTest
  @EnumSource(names = {"OMPI4", "OMPI5"})
  void ranksGetTheValuesThatItReadsFromTuneFiles(LabStack stack, @TempDir Path folder)
      throws IOException {
    Files.writeString(
        folder.resolve("a.conf"), "--mca btl tcp,self --mca pml cm\n-x UCX_TLS=tcp\n");
    Lab lab = Lab.hosts(1).env("OMPI_MCA_pml", "ob1").env("UCX_TLS", "sm");
    String start = "cd " + folder + "; " + stack.with();

    Outcome info = lab.run(start + " weft info --with '--tune a.conf'");
    Outcome rank =
        lab.run(
            start
                + " mpirun --allow-run-as-root -n 1 --tune a.conf sh -c"
                + " 'ompi_info --parsable --all | grep -E \"param:(btl|pml):value\"; echo $UCX_TLS'");

    assertThat(rank.out()).contains("btl:value:tcp,self\n", "pml:value:ob1\n").endsWith("\ntcp\n");
    assertThat(info.out())
        .contains(
            "OMPI_MCA_btl=tcp,self", "OMPI_MCA_pml=ob1", "UCX_TLS=tcp", "hides cm from a.conf");
    assertThat(info.err()).isEmpty();
  }

  @Test
  void showsTheFileThatTurnsUcxOffAndWhatHidesIt() {
    String with = LabStack.OMPI4.with();
    Outcome info =
        Lab.hosts(2).run(with + " weft info; " + with + " weft info --with '--mca pml ob1'");
    assertThat(info.out())
        .containsSubsequence(
            "/etc/openmpi/openmpi-mca-params.conf",
            "OMPI_MCA_pml=^ucx",
            "--with",
            "OMPI_MCA_pml=ob1",
            "hides ^ucx from /etc/openmpi");
  }

  @Test
  void viaMovesThePredictionAndRefusesAnUnknownInterface() throws IOException {
    String weft = LabStack.OMPI4.with() + " weft info --format json --via ";
    Outcome info = Lab.hosts(2).run(weft + "tcp:slow0; " + weft + "tcp:fast9");
    assertThat(json(info.out()).at("/selection/betweenHosts/route/devices").toString())
        .isEqualTo("[\"slow0\"]");
    assertThat(info.status()).isEqualTo(2);
    assertThat(info.err()).contains("fast9", "fast0").hasLineCount(1);
  }

  @Test
  void answersWhatIfOnASnapshotAndNamesWhyAJobWouldFail() {
    Path stored = Lab.CHECKOUT.resolve("diagnose/src/test/resources/snapshots/schema-1.json");
    Outcome info = Lab.here().run("weft info --with '--mca pml yalla' --snapshot " + stored);
    assertThat(info.out())
        .as("%s", info)
        .contains("ConnectX-5", "100 Gb/s (4X EDR)", "no pml called yalla", "asks for yalla");
    assertThat(info.status()).isOne();
  }

  @Test
  void saysPlainlyThatThereIsNoMpiAndReportsTheLimitThatItWasGiven() throws IOException {
    Outcome info =
        Lab.here()
            .run(
                """
        bin=$(mktemp -d); trap '/bin/rm -r "$bin"' EXIT
        ln -s /usr/bin/{bash,env,readlink,dirname,grep,sed} "$bin"
        weft=$(command -v weft); ulimit -Sn 777
        PATH=$bin "$weft" info --format json
        """);
    JsonNode document = json(info.out());
    assertThat(document.fieldNames())
        .toIterable()
        .contains("schema", "verdict", "summary", "findings");
    assertThat(document.get("summary").asText()).startsWith("No MPI was found");
    assertThat(document.findValues("soft")).extracting(JsonNode::asLong).contains(777L);
  }

  @ParameterizedTest
  @EnumSource(names = {"OMPI4", "OMPI5", "MPICH5", "IMPI"})
  void eachHostReportsThroughTheLauncherAndTheyAreAlike(LabStack stack) {
    String hosts =
        stack.toString().startsWith("ompi") ? "-H node1,node2" : "-hosts node1,node2 -ppn 1";
    Outcome job =
        Lab.hosts(2)
            .limit(Duration.ofSeconds(90))
            .run(
                "%s mpirun %s -n 2 $JAVA_HOME/bin/java %s -cp '%s' %s $(%s which mpirun)"
                    .formatted(
                        stack.with(),
                        hosts,
                        HostReport.JVM_FLAG,
                        Lab.CHECKOUT.resolve("cli/target/weft/lib/*"),
                        HostReport.class.getName(),
                        stack.with()));
    Facts facts = new Facts(List.of(), HostReport.decode(job.out()));
    assertThat(facts.hosts())
        .as("%s", job)
        .extracting(Host::name)
        .containsExactly("node1", "node2");
    assertThat(HostChecks.all())
        .flatMap(check -> check.inspect(facts))
        .noneMatch(detection -> detection.rule().startsWith("hosts-differ"));
  }

  @Test
  @Tag("slow")
  void ucxThePortAndTheProviderEachGetTheirOwnCause() {
    assertThat(
            rootCauses(
                """
        rm /usr/lib/*/ucx/libuct_ib.so*; look
        ip link set fast0 down; look
        rm /etc/libibverbs.d/rxe.driver; look
        """))
        .containsExactly("ucx-without-verbs", "rdma-port-down", "rdma-no-provider");
  }

  /** The first finding of each {@code look} that the script takes in a Soft-RoCE guest. */
  private static List<String> rootCauses(String script) {
    String look =
        """
        look() { %s weft info --format json | jq -r '"cause " + (.findings[0].id // "none")'; }
        """
            .formatted(LabStack.OMPI4.with());
    return Lab.rdmaGuests(1)
        .run(look + script)
        .out()
        .lines()
        .map(line -> line.replaceFirst("^cause ", ""))
        .toList();
  }
}
