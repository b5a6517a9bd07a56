package dev.weft.diagnose.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.NameList;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

final class SteeringTest {
  static Stream<Site> sites() {
    return Stream.of(
            Site.openMpi("3.1.6"),
            Site.openMpi("4.1.6"),
            Site.openMpi("5.0.3"),
            Site.openMpi("4.1.6").with("UCX_TLS=tcp --mca btl_tcp_if_exclude lo,eno2"),
            Site.mpich("ucx"),
            Site.mpich("ucx").with("UCX_TLS=sm,self UCX_NET_DEVICES=eno1"),
            Site.mpich("ofi"),
            new Site("Intel MPI", "2019.4"),
            new Site("Intel MPI", "2021.9").with("I_MPI_OFI_PROVIDER=psm3 I_MPI_FABRICS=shm"))
        .map(site -> site.mellanox().link("eno2", NetInterface.Kind.PHYSICAL, "10.0.1.1/24"));
  }

  @ParameterizedTest
  @MethodSource("sites")
  void steeredSettingsLeadWhereTheyWereAskedToWhateverWasInForce(Site site) {
    for (String path : List.of("tcp:eno2", "rdma:mlx5_0")) {
      Via via = Via.parse(path);
      List<Setting> steering =
          MpiVariables.settingsIn(
              MpiStacks.steer(via, site.facts()), Setting.Origin.COMMAND_LINE, "--via");
      Route route = MpiStacks.select(site.facts().and(Facts.of(steering))).route().orElseThrow();
      assertThat(route.medium()).isEqualTo(via.medium());
      assertThat(route.devices()).containsExactly(via.device());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tcp:eth9      | there is no interface eth9; this host has lo, eno1
          rdma:mlx5_1   | there is no active RDMA port mlx5_1; this host has mlx5_0:1
          rdma:mlx5_0:2 | there is no active RDMA port mlx5_0:2
          shm           | shared memory does not reach another host
          udp           | 'udp' is no path
          tcp:          | 'tcp:' is no path
          """)
  void aPathThatDoesNotExistIsRefusedWithThoseThatDo(String path, String message) {
    Facts facts = Site.mpich("ofi").mellanox().facts();
    assertThatThrownBy(() -> MpiStacks.steer(Via.parse(path), facts))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(message);
  }

  @Test
  void openMpiIsToldToTakeOtherVariablesAlongAndKeepsTheListInForce() {
    Facts facts = Site.openMpi("4.1.6").mellanox().with("--mca mca_base_env_list PATH").facts();
    assertThat(MpiStacks.forExport(MpiStacks.steer(Via.parse("rdma:mlx5_0"), facts), facts))
        .containsEntry("UCX_NET_DEVICES", "mlx5_0:1")
        .containsEntry("OMPI_MCA_mca_base_env_list", "PATH;UCX_NET_DEVICES");
  }

  @Test
  void theListForOtherHostsKeepsWhatAParameterFileExports() {
    Facts facts =
        Site.openMpi("4.1.6")
            .file(Setting.Origin.SYSTEM_FILE, "-x LD_LIBRARY_PATH\n# -x OFF=1\n")
            .file(Setting.Origin.USER_FILE, "-x UCX_RNDV_THRESH=inf -x MINE=1\n-x UCX_TLS=rc\n")
            .facts();
    assertThat(MpiStacks.forExport(Map.of("UCX_TLS", "^tcp"), facts))
        .containsOnly(
            entry("UCX_TLS", "^tcp"),
            entry(
                "OMPI_MCA_mca_base_env_list_internal",
                "LD_LIBRARY_PATH;UCX_RNDV_THRESH=inf;MINE=1;UCX_TLS"));
  }

  private static String steered(Site site, String via) {
    return new Command(List.of(), MpiStacks.steer(Via.parse(via), site.facts()))
        .toString()
        .replace("OMPI_MCA_", "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rc,sm,self,cuda | 2 | rdma:mlx5_0 | UCX_NET_DEVICES=mlx5_0:1
          rc,sm,self,cuda | 2 | tcp         | UCX_TLS=tcp,sm,self,cuda
          rc,tcp,sm,rocm  | 2 | rdma        | UCX_TLS=rc,sm,rocm,self
          dc,sm,self,cuda | 2 | rdma        | UCX_TLS=ib,sm,self,cuda
          rc,self,cuda    | 1 | shm         | UCX_TLS=sm,self,cuda
          all             | 2 | rdma        | UCX_TLS=^tcp
          all             | 2 | tcp         | UCX_TLS=^ib
          all             | 1 | shm         | UCX_TLS=^ib,tcp
          ^ib,gdr_copy    | 2 | rdma        | UCX_TLS=^gdr_copy,tcp
          """)
  void aPathChangesOnlyTheTransportsThatItIsAbout(
      String inForce, int nodes, String via, String expected) {
    Site site = Site.mpich("ucx").mellanox().gpu().nodes(nodes).with("UCX_TLS=" + inForce);
    assertThat(steered(site, via)).isEqualTo(expected);
  }

  @Test
  void aUcxThatCannotExcludeIsGivenItsGpuTransportsByName() {
    Site site = Site.mpich("ucx").mellanox().gpu().software("UCX", "1.10.1");
    assertThat(steered(site, "rdma")).isEqualTo("UCX_TLS=ib,sm,self,cuda");
  }

  @Test
  void tcpKeepsTheSharedMemoryThatTakesGpuBuffers() {
    Site site = Site.openMpi("4.1.6", "self,vader,smcuda,tcp", "ofi");
    assertThat(steered(site, "tcp")).isEqualTo("pml=ob1 btl=tcp,smcuda,vader,self");
  }

  @Test
  void rdmaGoesRoundAUcxWithoutVerbsThatAGpuGetsThroughTheGate() {
    Site site =
        Site.openMpi("5.0.8", "self,sm,tcp,uct", "ofi").adapter("mlx5_0", "mlx5_core").gpu();
    assertThat(
            site.with(steered(site, "rdma").replaceAll("\\b(pml|mtl)=", "OMPI_MCA_$1="))
                .prediction())
        .isEqualTo("rdma [mlx5_0] pml cm, mtl ofi, provider verbs");

    Site noWay = Site.openMpi("5.0.8").adapter("mlx5_0", "mlx5_core").gpu();
    assertThatThrownBy(() -> steered(noWay, "rdma")).hasMessageContaining("no RDMA transport");
    assertThat(steered(Site.mpich("ucx", "ofi").adapter("mlx5_0", "mlx5_core"), "rdma"))
        .isEqualTo("MPIR_CVAR_CH4_NETMOD=ofi FI_PROVIDER=verbs");
  }

  @Test
  void omniPathTakesTheProviderThatIsInstalled() {
    Site opx = Site.mpich("ofi").adapter("hfi1_0", "hfi1").providers("opx/hfi1_0", "verbs/hfi1_0");
    assertThat(steered(opx, "rdma:hfi1_0")).isEqualTo("FI_PROVIDER=opx FI_OPX_HFI_SELECT=0");
    assertThat(steered(opx.providers("psm2/hfi1_0", "opx/hfi1_0"), "rdma"))
        .isEqualTo("FI_PROVIDER=psm2");
  }

  @Test
  void anEfaDeviceIsNamedOnlyToALibfabricThatReadsTheName() {
    Site old = Site.mpich("ofi").adapter("efa_0", "efa").software("libfabric", "1.22.0");
    assertThat(steered(old, "rdma:efa_0")).isEqualTo("FI_PROVIDER=efa");
    assertThatThrownBy(() -> steered(old.adapter("efa_1", "efa"), "rdma:efa_0"))
        .hasMessageContaining("from 2.0 on");

    Site recent = Site.mpich("ofi").adapter("efa_0", "efa").software("libfabric", "2.1.0");
    assertThat(steered(recent, "rdma:efa_0")).isEqualTo("FI_PROVIDER=efa FI_EFA_IFACE=efa_0");
  }

  @Test
  void noRemedyTakesGpuSupportAway() {
    for (String settings : List.of("", "UCX_TLS=all", "UCX_TLS=tcp,sm,self,cuda")) {
      for (Site site :
          List.of(Site.openMpi("5.0.8"), Site.mpich("ucx"), new Site("Intel MPI", "2021.9"))) {
        List<NameList> lists =
            MpiStacks.remedies(site.mellanox().gpu().with(settings).facts()).stream()
                .flatMap(remedy -> Stream.ofNullable(remedy.variables().get("UCX_TLS")))
                .map(NameList::parse)
                .toList();

        assertThat(lists).allMatch(list -> list.allows("cuda"));
        if (settings.contains("tcp")) {
          assertThat(lists).isNotEmpty();
        }
      }
    }
  }

  @Test
  void remediesStartWithRdmaAndSkipBridges() {
    Site site =
        Site.mpich("ucx").mellanox().link("docker0", NetInterface.Kind.BRIDGE, "172.17.0.1/16");
    assertThat(MpiStacks.remedies(site.facts()))
        .extracting(remedy -> remedy.via().toString())
        .containsExactly("rdma", "tcp:eno1");
  }
}
