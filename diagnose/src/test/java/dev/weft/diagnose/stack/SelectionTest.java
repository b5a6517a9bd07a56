package dev.weft.diagnose.stack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.facts.Version;
import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.host.Software;
import dev.weft.diagnose.log.Line;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.settings.JobReader;
import dev.weft.diagnose.stack.libfabric.FabricProviders;
import dev.weft.diagnose.stack.openmpi.OmpiComponents;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The model on hardware that the lab lacks. PredictionIT holds it against real jobs. */
final class SelectionTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          4.1.6 |                                  | rdma [mlx5_0] pml ucx, ucx rc_mlx5
          4.1.6 | --mca btl tcp,self               | rdma [mlx5_0] pml ucx, ucx rc_mlx5
          4.1.6 | --mca btl ^openib                | rdma [mlx5_0] pml ucx, ucx rc_mlx5
          4.1.6 | UCX_TLS=ud,sm                    | rdma [mlx5_0] pml ucx, ucx ud_verbs
          4.1.6 | --mca pml ob1                    | tcp [eno1] pml ob1, btl tcp
          4.1.6 | --mca pml_ob1_priority 60        | tcp [eno1] pml ob1, btl tcp
          4.1.6 | UCX_TLS=tcp,sm                   | tcp [eno1] pml ob1, btl tcp
          4.1.6 | --mca pml_ucx_devices bnxt*      | tcp [eno1] pml ob1, btl tcp
          4.1.6 | --mca pml ucx UCX_TLS=tcp,sm     | fails
          4.1.0 | UCX_TLS=tcp,sm                   | tcp [eno1] pml ucx, ucx tcp
          4.0.5 | UCX_TLS=tcp,sm                   | tcp [eno1] pml ucx, ucx tcp
          4.0.6 | UCX_TLS=tcp,sm                   | tcp [eno1] pml ob1, btl tcp
          3.1.6 | --mca pml ob1                    | rdma [mlx5_0] pml ob1, btl openib, openib mlx5_0
          4.1.6 | --mca pml ob1 --mca btl_openib_allow_ib 1 | rdma [mlx5_0] pml ob1, btl openib, openib mlx5_0
          4.1.6 | --mca btl tcp,^openib            | fails
          5.0.3 | --mca pml ob1 --mca btl openib,self | fails
          5.0.3 | --mca pml ob1 --mca btl tcp,vader,self | tcp [eno1] pml ob1, btl tcp
          """)
  void openMpiOnInfiniBand(String version, String settings, String expected) {
    Site site = Site.openMpi(version).mellanox().with(Objects.requireNonNullElse(settings, ""));
    assertThat(site.prediction()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"1.20.0, fails", "1.21.0, rdma"})
  void onlyRecentUcxTakesAnAdapterWithoutItsPort(String version, String expected) {
    Software ucx =
        new Software(Software.UCX, Version.parse(version), null, Evidence.of("test", ""));
    Site site = Site.mpich("ucx").mellanox().and(ucx).with("UCX_NET_DEVICES=mlx5_0");
    assertThat(site.prediction()).startsWith(expected);
  }

  @Test
  void mtlOfiPassesOverSharedMemoryProvidersEvenOnOneNode() {
    Evidence source = Evidence.of("test", "");
    Map<String, List<String>> components =
        Map.of("pml", List.of("cm", "ob1"), "mtl", List.of("ofi"), "btl", List.of("self", "sm"));
    Site site =
        new Site("Open MPI", "5.0.11")
            .and(new OmpiComponents(components, true, source))
            .and(new FabricProviders(List.of(new FabricProviders.Provider("sm2", null)), source));
    assertThat(site.nodes(1).prediction()).isEqualTo("shm [] pml ob1, btl sm");
  }

  @Test
  void omniPathGoesThroughPsm2() {
    assertThat(Site.openMpi("4.1.6").adapter("hfi1_0", "hfi1").prediction())
        .isEqualTo("rdma [hfi1_0] pml cm, mtl psm2");
  }

  @Test
  void aLoserNamesTheFileThatRuledItOut() {
    Site site = Site.openMpi("4.1.4").mellanox().file(Setting.Origin.SYSTEM_FILE, "pml = ^ucx");
    assertThat(site.reason("pml", "ucx")).isEqualTo("ruled out by pml=^ucx in /etc/site.conf");
  }

  @Test
  void theCommandLineBeatsTheSystemFileButNotTheOverrideFile() {
    Site site = Site.openMpi("4.1.4").mellanox().with("--mca pml ucx");
    assertThat(site.file(Setting.Origin.SYSTEM_FILE, "pml = ^ucx").prediction()).startsWith("rdma");
    assertThat(site.file(Setting.Origin.OVERRIDE_FILE, "pml=ob1").prediction()).startsWith("tcp");
  }

  @ParameterizedTest
  @CsvSource({"3.1.4, no preset", "3.1.6, has preset", "4.0.2, no preset", "4.0.3, has preset"})
  void openibKnowsConnectX6OnlyInLaterReleases(String version, String expected) {
    Site site = Site.openMpi(version).mellanox().with("--mca pml ob1 --mca btl_openib_allow_ib 1");
    assertThat(site.reason("openib", "mlx5_0")).startsWith(expected);
  }

  @Test
  void aContainerBridgeLeavesTheRouteInDoubt() {
    Site site = Site.openMpi("4.1.6").link("docker0", NetInterface.Kind.BRIDGE, "172.17.0.1/16");
    assertThat(site.prediction()).isEqualTo("unknown");
    assertThat(site.with("--mca btl_tcp_if_include 10.0.0.0/8").prediction())
        .isEqualTo("tcp [eno1] pml ob1, btl tcp");
  }

  @Test
  void intelMpiTakesMlxWhereSysfsShowsMellanoxEvenIfUcxCannotUseIt() {
    assertThat(new Site("Intel MPI", "2021.1").mellanox().prediction())
        .isEqualTo("rdma [mlx5_0] provider mlx, ucx rc_mlx5");
    Site broken = new Site("Intel MPI", "2021.1").adapter("mlx5_0", "mlx5_core");
    assertThat(broken.prediction()).isEqualTo("fails");
    assertThat(broken.nodes(1).prediction()).isEqualTo("shm [] fabric shm");
  }

  @Test
  void intelMpiHadNoMlxBefore2019Update6() {
    assertThat(new Site("Intel MPI", "2019.4").mellanox().prediction())
        .isEqualTo("rdma [mlx5_0] provider verbs");
  }

  @Test
  void mpichTakesTheFirstNetmodUnlessTold() {
    Site site = Site.mpich("ucx", "ofi").mellanox().with("FI_PROVIDER=tcp");
    assertThat(site.prediction()).isEqualTo("rdma [mlx5_0] netmod ucx, ucx rc_mlx5");
    assertThat(site.with("MPIR_CVAR_CH4_NETMOD=ofi").prediction())
        .isEqualTo("tcp [eno1] netmod ofi, provider tcp");
  }

  @Test
  void textWithoutHostsGivesTheLayerThatItsSettingsForce() {
    Facts facts = Facts.of(new JobReader().read(Line.of("job", "mpirun --mca pml ob1 ./a.out")));
    assertThat(MpiStacks.withPrediction(facts).predicted())
        .contains(new Route(Medium.UNKNOWN, List.of(), List.of("pml ob1")));
  }
}
