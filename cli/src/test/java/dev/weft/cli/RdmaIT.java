package dev.weft.cli;

import static dev.weft.cli.Verdicts.document;
import static dev.weft.lab.LabStack.OMPI4;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.cli.Verdicts.Document;
import dev.weft.lab.Lab;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** {@code weft doctor} in emulated guests with Soft-RoCE. */
@Tag("slow")
class RdmaIT {
  /** Lets UCX rank rxe like a real adapter, and keeps it from aborting there. */
  private static final String UCX =
      " --with '--mca pml ^cm --mca pml_ucx_devices any UCX_UD_VERBS_ETH_DGID_CHECK=n'";

  private static Document doctor(String before, String wrapper, String options) {
    return document(
        Lab.rdmaGuests(2)
            .run(
                "%s; %s %s weft doctor --format json --hosts node1,node2 --timeout 4m %s %s"
                    .formatted(before, wrapper, OMPI4.with(), UCX, options)));
  }

  private static String onBoth(String command) {
    return command + "; agent node2 " + command;
  }

  /** One guest and no survey, so that it is quick enough for every build. */
  @Test
  void rdmaIsObservedByTheCountersOfItsPort() {
    String doctor = " weft doctor --format json --timeout 4m --with UCX_TLS=rc,self";
    Document report = document(Lab.rdmaGuests(1).run(OMPI4.with() + doctor + UCX));
    assertThat(report.observed()).as("%s", report).isEqualTo("rdma rxe0");
  }

  @Test
  void rdmaIsObservedUnderPmlUcxAlthoughTheBtlsSayTcp() {
    Document report = doctor(":", "", "--with '--mca btl tcp,self'");
    report.isHealthyOn("rdma rxe0");
    assertThat(report.json().at("/transport/observed/layers").toString()).contains("pml ucx");
  }

  @Test
  void tcpBesideAnActivePortIsDegradedAndTheFixIsRdma() {
    Document report = doctor(":", "", "--with '--mca pml ob1' --fix");
    report.is("degraded", "settings-force-tcp");
    assertThat(report.ids()).contains("rdma-port-unused");
    assertThat(report.observed()).isEqualTo("tcp fast0");
    assertThat(report.json().at("/repair/transport/medium").asText()).isEqualTo("rdma");
  }

  @Test
  void aHiddenProviderIsNamedAsTheCauseOfTcp() {
    Document report = doctor(onBoth("rm /etc/libibverbs.d/rxe.driver"), "", "");
    report.is("degraded", "rdma-no-provider");
    assertThat(report.observed()).isEqualTo("tcp fast0");
  }

  @Test
  void aPortThatIsDownIsNamedAsTheCauseOfTcp() {
    String move =
        "'rdma link del rxe0; ip link add spare type dummy; rdma link add rxe0 type rxe netdev spare'";
    Document report = doctor("eval " + move + "; agent node2 " + move, "", "");
    report.is("degraded", "rdma-port-down");
    assertThat(report.observed()).isEqualTo("tcp fast0");
  }

  /** Root may lock any amount, unless it gives that right up. */
  @Test
  void aLowLimitOnLockedMemoryIsNamedAsTheCauseOfAHang() {
    Document report = doctor("ulimit -l 64", "setpriv --bounding-set -ipc_lock", "");
    assertThat(report.verdict()).as("%s", report).isEqualTo("failed");
    assertThat(report.ids().getFirst()).as("%s", report).containsPattern("memlock|locked-memory");
  }
}
