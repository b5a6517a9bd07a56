package dev.weft.cli;

import static dev.weft.cli.BenchIT.results;
import static dev.weft.cli.Verdicts.document;
import static dev.weft.lab.LabStack.IMPI;
import static dev.weft.lab.LabStack.OMPI4;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.weft.cli.Verdicts.Document;
import dev.weft.lab.Lab;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** {@code bench memory} and {@code bench links}, where the lab knows the truth. */
@Tag("slow")
class BenchClusterIT {
  /** Intel's own libfabric refuses this provider, so the system's is loaded. */
  static final String BUFFERS_FOR_EACH_PEER =
      "FI_PROVIDER='tcp;ofi_rxm' FI_OFI_RXM_USE_SRX=0 FI_PROVIDER_PATH=/nonexistent"
          + " I_MPI_OFI_LIBRARY_INTERNAL=0"
          + " I_MPI_OFI_LIBRARY=/usr/lib/$(uname -m)-linux-gnu/libfabric.so.1";

  private static Document memory(String variables, String arguments) {
    return document(
        Lab.hosts(2)
            .run(
                "%s I_MPI_FABRICS=ofi %s weft bench memory --hosts node1,node2 --launches 1 %s"
                        .formatted(IMPI.with(), variables, arguments)
                    + " --timeout 4m --format json"));
  }

  private static double resident(Document run, int index) {
    assertThat(results(run)).as("%s", run.outcome()).hasSizeGreaterThan(index);
    return results(run).get(index).path("median").asDouble();
  }

  private static Document links(int hosts, String before) {
    return document(
        Lab.hosts(hosts)
            .run(
                "%s %s weft bench links --hosts 'node[1-%d]' --via tcp:fast0 --format json"
                    .formatted(before, OMPI4.with(), hosts)));
  }

  private static String throttle(String host) {
    return "agent %s tc qdisc add dev fast0 root tbf rate 100mbit burst 32kb latency 100ms;"
        .formatted(host);
  }

  /** The provider's pool grows in steps of 16 MiB, and six ranks do not reach the first. */
  @Test
  void memoryForEachPeerIsFoundAndProjected() {
    Document run =
        memory(BUFFERS_FOR_EACH_PEER, "--ranks 2,8 --project 19200 --ranks-per-host 128");
    assertThat(run.ids()).as("%s", run.outcome()).contains("mpi-memory-exceeds-host");
    assertThat(run.json().at("/memoryFits/0/residentPerPeer").asDouble()).isBetween(1.7, 3.5);
  }

  @Test
  void aProjectionFromSixteenRanksMatchesARunAtThirtyTwo() {
    Document run = memory(BUFFERS_FOR_EACH_PEER, "--ranks 2,8,16 --project 32 --ranks-per-host 16");
    assertThat(resident(run, 2) - resident(run, 0)).isCloseTo(34, withinPercentage(25));
    assertThat(run.json().at("/memoryFits/0/projection/perRank").asDouble())
        .isCloseTo(resident(memory(BUFFERS_FOR_EACH_PEER, "-n 32"), 0), withinPercentage(5));
  }

  @Test
  void plainTcpDoesNotGrow() {
    Document run = memory("FI_PROVIDER=tcp", "--ranks 2,16");
    assertThat(resident(run, 1) - resident(run, 0)).isBetween(-2.0, 2.0);
    assertThat(run.ids()).doesNotContain("mpi-memory-grows");
  }

  @Test
  void theThrottledHostOfSixIsNamed() {
    Document run = links(6, throttle("node4"));
    run.is("degraded", "slow-host");
    assertThat(run.json().at("/findings/0/hosts").toString()).isEqualTo("[\"node4\"]");
    assertThat(run.ids()).containsOnlyOnce("slow-host").doesNotContain("slow-link");
  }

  @Test
  void noHostOfSixIsNamedWhereNoneIsThrottled() {
    Document run = links(6, "");
    assertThat(results(run)).hasSize(15);
    assertThat(run.ids()).as("%s", run.outcome()).doesNotContain("slow-host", "slow-link");
  }

  @Test
  void theThrottledHostOfThreeIsNamed() {
    Document run = links(3, throttle("node2"));
    assertThat(run.ids()).as("%s", run.outcome()).contains("slow-host");
    assertThat(run.outcome().out()).contains("node2 is slow");
    assertThat(results(run))
        .hasSize(3)
        .allMatch(link -> link.at("/transport/devices/0").asText().equals("fast0"));
  }
}
