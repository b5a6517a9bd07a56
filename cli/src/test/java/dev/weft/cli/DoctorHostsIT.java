package dev.weft.cli;

import static dev.weft.cli.Verdicts.document;
import static dev.weft.cli.Verdicts.documents;
import static dev.weft.cli.Verdicts.sent;
import static dev.weft.lab.LabStack.IMPI;
import static dev.weft.lab.LabStack.MPICH4;
import static dev.weft.lab.LabStack.OMPI4;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.weft.cli.Verdicts.Document;
import dev.weft.cli.Verdicts.Sent;
import dev.weft.lab.Lab;
import dev.weft.lab.LabStack;
import dev.weft.lab.Outcome;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code weft doctor} between hosts that have a fast and a slow network. */
class DoctorHostsIT {
  private static final String DOCTOR = " weft doctor --format json --hosts node1,node2";

  /** Pastes the export lines of the text into a shell, and starts a plain mpirun there. */
  private static Document fixThenRunPlainly(String before, LabStack stack) {
    Outcome outcome =
        Lab.hosts(2)
            .run(
                """
                %s
                %s %s --fix | tee $TMPDIR/report
                eval "$(sed -n '/"repair"/,$p' $TMPDIR/report |
                    sed -n '/"env"/,/}/s/^ *"\\([A-Z][A-Za-z0-9_]*\\)" *: \\(".*"\\),\\?$/export \\1=\\2/p')"
                counted %2$s timeout 20 mpirun %s -n 2 pingpong 4
                """
                    .formatted(before, stack.with(), DOCTOR, hostsFor(stack)));
    Sent sent = sent(outcome).getFirst();
    assertThat(sent.fast()).as("%s", outcome).isGreaterThan(4);
    assertThat(sent.slow()).as("%s", outcome).isLessThan(0.5);
    Document report = document(outcome);
    JsonNode fix = report.json().at("/findings/0/fixes/0");
    assertThat(fix.path("verified").asBoolean()).as("%s", outcome).isTrue();
    assertThat(fix.path("env")).isEqualTo(report.json().at("/repair/env"));
    return report;
  }

  private static String hostsFor(LabStack stack) {
    return stack.name().startsWith("OMPI")
        ? "--allow-run-as-root -H node1,node2"
        : "-hosts node1,node2 -ppn 1";
  }

  private static void assertSplitIsFixed(LabStack stack) {
    Document report = fixThenRunPlainly("", stack);
    report.is("degraded", "traffic-split");
    assertThat(report.observed()).isEqualTo("tcp fast0 slow0");
    assertThat(report.json().at("/repair/env")).as("the smallest set").hasSizeBetween(1, 2);
  }

  @Test
  void theDefaultSplitIsDegradedAndItsFixPutsPlainMpirunOnTheFastNetwork() {
    assertSplitIsFixed(OMPI4);
  }

  @Tag("slow")
  @ParameterizedTest
  @EnumSource(names = {"OMPI3", "OMPI5", "MPICH4", "MPICH5", "MVAPICH"})
  void soIsItOnTheOtherStacksThatSplit(LabStack stack) {
    assertSplitIsFixed(stack);
  }

  @Tag("slow")
  @Test
  void intelMpiOnAnAdapterThatUcxCannotUseIsFailedAndGetsAWayRound() {
    Document report = fixThenRunPlainly("fake-mellanox; agent node2 fake-mellanox", IMPI);
    assertThat(report.verdict()).isEqualTo("failed");
    assertThat(report.json().at("/repair/detour").asBoolean()).isTrue();
  }

  @Tag("slow")
  @Test
  void theSlowNetworkIsDegradedUnlessTheUserChoseIt() {
    List<Document> reports =
        documents(
            Lab.hosts(2)
                .run(
                    "%s FI_TCP_IFACE=slow0 %s; %1$s %2$s --via tcp:slow0; %1$s %2$s"
                        .formatted(IMPI.with(), DOCTOR)));
    reports.get(0).is("degraded", "interface-slower");
    reports.get(1).isHealthyOn("tcp slow0");
    reports.get(2).isHealthyOn("tcp fast0");
  }

  @Test
  void aHostWithoutWeftIsNamed() {
    Document report =
        document(
            Lab.hosts(2)
                .run(
                    "agent node2 mount -t tmpfs none $(dirname $(type -P weft))/../lib; "
                        + MPICH4.with()
                        + DOCTOR));
    report.is("undecided", "weft-missing-on-host");
    assertThat(report.json().at("/findings/0/hosts").toString()).isEqualTo("[\"node2\"]");
  }

  @Test
  void anInterfaceThatOneHostLacksIsRefusedWithThoseThatItHas() {
    Outcome outcome =
        Lab.hosts(2)
            .run("agent node2 ip link del fast0; " + IMPI.with() + DOCTOR + " --via tcp:fast0");
    assertThat(outcome.status()).as("%s", outcome).isEqualTo(2);
    assertThat(outcome.err()).contains("node2", "no interface fast0", "slow0");
  }

  @Tag("slow")
  @Test
  void aHostThatCannotBeReachedIsFailed() {
    assertThat(document(Lab.hosts(2).run(OMPI4.with() + DOCTOR + ",node9")).verdict())
        .isEqualTo("failed");
  }

  @Tag("slow")
  @Test
  void aNetworkThatLosesEverythingEndsAtTheTimeLimitAsFailed() {
    String cut = "tc qdisc add dev fast0 root pfifo limit 0; ";
    Document report =
        document(Lab.hosts(2).run(cut + OMPI4.with() + DOCTOR + " --via tcp:fast0 --timeout 20s"));
    assertThat(report.verdict()).as("%s", report).isEqualTo("failed");
    assertThat(report.observed()).isIn("", "unknown");
  }

  @Tag("slow")
  @Test
  void pbsAndLsfAllocationsNeedNoFlag() {
    Outcome outcome =
        Lab.hosts(3)
            .run(
                """
                printf 'node1\\nnode1\\nnode2\\nnode3\\n' >$TMPDIR/nodes
                %s PBS_NODEFILE=$TMPDIR/nodes weft doctor --format json --via tcp:fast0
                %1$s LSB_MCPU_HOSTS='node1 2 node2 2 node3 2' weft doctor --format json --via tcp:fast0
                """
                    .formatted(OMPI4.with()));
    assertThat(documents(outcome))
        .hasSize(2)
        .allSatisfy(report -> report.isHealthyOn("tcp fast0"))
        .allSatisfy(report -> assertThat(report.json().path("nodes").asInt()).isEqualTo(3));
  }

  @Test
  void aLinkToOpenMpisLauncherInAnotherBinFolderStartsRanksOnOtherHosts() {
    Outcome outcome =
        Lab.hosts(2)
            .run(
                """
                mkdir $TMPDIR/bin
                ln -s /usr/bin/mpirun.openmpi $TMPDIR/bin/mpirun
                %s %s --no-probe --mpi $TMPDIR/bin/mpirun
                """
                    .formatted(LabStack.OMPI4.with(), DOCTOR));
    assertThat(outcome.status()).as("%s", outcome).isZero();
  }
}
