package dev.weft.diagnose.stack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.facts.HostFact;
import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.host.PciAdapter;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.probe.ProbeExchange;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.report.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The ways onto a fast fabric that pass by verbs or by pml ucx. */
final class FabricsTest {
  private static final Evidence HERE = Evidence.of("test", "made up");

  private static Site slingshot() {
    return Site.openMpi("5.0.8", "self,sm,tcp", "ofi")
        .and(
            new NetInterface(
                "hsn0",
                NetInterface.Kind.PHYSICAL,
                true,
                List.of("10.1.0.1/16"),
                9000,
                200_000,
                HERE))
        .and(new PciAdapter("0000:41:00.0", "Cassini", true, "cxi_core", null, null, null, HERE));
  }

  private static Report probed(Site site, Medium medium, String device, double bandwidth) {
    Route route = new Route(medium, List.of(device), List.of());
    Facts facts =
        site.and(new ProbeExchange(List.of("a", "b"), route, 2, bandwidth, false, HERE)).facts();
    List<HostFact> each = facts.hosts().getFirst().facts();
    Facts both = new Facts(facts.facts(), List.of(new Host("a", each), new Host("b", each)));
    return Diagnosis.of(both, List.of(), List.of());
  }

  @Test
  void slingshotAtItsSpeedIsCleanAlsoWhereTheRouteWasStoredAsOther() {
    Report report =
        probed(slingshot().providers("cxi/cxi0", "tcp/hsn0"), Medium.OTHER, "cxi0", 23_000);

    assertThat(report.findings()).isEmpty();
  }

  @Test
  void slingshotFarBelowItsSpeedIsNot() {
    Report report =
        probed(slingshot().providers("cxi/cxi0", "tcp/hsn0"), Medium.OTHER, "cxi0", 2000);

    assertThat(report.findings()).extracting(Finding::id).contains("bandwidth-below-link-rate");
  }

  @Test
  void tcpBesideSlingshotIsDegradedAndTheFixLeadsBack() {
    Site site = slingshot().providers("cxi/cxi0", "tcp/hsn0").with("OMPI_MCA_mtl=^ofi");
    Report report = probed(site, Medium.TCP, "hsn0", 2500);

    assertThat(report.verdict()).isEqualTo(Verdict.DEGRADED);
    String fix =
        new Command(List.of(), report.findings().getFirst().fixes().getFirst().env()).toString();
    assertThat(site.with(fix).prediction()).isEqualTo("rdma [cxi0] pml cm, mtl ofi, provider cxi");
  }

  @Test
  void tcpBesideSlingshotIsDegradedWhereLibfabricLacksItsProviderToo() {
    Report report = probed(slingshot().providers("tcp/hsn0"), Medium.TCP, "hsn0", 2500);

    assertThat(report.verdict()).isEqualTo(Verdict.DEGRADED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          5.0.8 | UCX_TLS=tcp                       | rdma [mlx5_0] pml ob1, btl uct
          5.0.8 | --mca btl ^uct                    | tcp [eno1] pml ob1, btl tcp
          5.0.8 | --mca btl_uct_memory_domains none | tcp [eno1] pml ob1, btl tcp
          4.1.6 | UCX_TLS=all                       | tcp [eno1] pml ob1, btl tcp
          4.1.6 | --mca btl_uct_memory_domains all  | rdma [mlx5_0] pml ob1, btl uct
          """)
  void btlUctTakesTheAdaptersThatItsVersionOpens(String version, String settings, String expected) {
    Site site = Site.openMpi(version, "self,tcp,uct", "ofi").mellanox();

    assertThat(site.with("--mca pml ob1 " + settings).prediction()).isEqualTo(expected);
  }
}
