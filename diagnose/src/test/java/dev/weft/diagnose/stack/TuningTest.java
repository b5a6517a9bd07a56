package dev.weft.diagnose.stack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Observed;
import dev.weft.diagnose.facts.RankCount;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.openmpi.OmpiComponents;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class TuningTest {
  private static final Evidence HERE = Evidence.of("test", "made up");

  private record Job(Tuning tuning, JobSetup setup, Route route) {
    static Job on(Site site, int ranks, Medium medium, String... layers) {
      Route route = new Route(medium, List.of(), List.of(layers));
      Facts facts = site.and(new RankCount(ranks, HERE)).and(new Observed(route, HERE)).facts();
      return new Job(MpiStacks.of(facts).orElseThrow().tuning(), new JobSetup(facts), route);
    }

    List<String> choices() {
      return tuning.tunables(setup, route).stream()
          .flatMap(tunable -> tunable.choices().stream())
          .flatMap(choice -> choice.entrySet().stream())
          .map(Object::toString)
          .toList();
    }
  }

  private record Listing(String text) implements Tuning.Reference {
    @Override
    public Optional<String> ask(List<String> tool) {
      return Optional.of(text).filter(all -> !all.isEmpty());
    }

    @Override
    public boolean libraryMayHold(String name) {
      return text.contains(name);
    }
  }

  private static Site withTuned(String version) {
    Map<String, List<String>> components = Map.of("coll", List.of("tuned"), "smsc", List.of("cma"));
    return new Site("Open MPI", version).and(new OmpiComponents(components, true, HERE));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "OMPI_MCA_btl                   | 2 | 2 | RDMA | pml ucx           | pml ucx",
        "OMPI_MCA_btl                   | 2 | 2 | TCP  | pml ob1,btl tcp   |",
        "OMPI_MCA_btl_tcp_links         | 1 | 2 | SHM  | pml ob1,btl vader | shared memory",
        "OMPI_MCA_btl_tcp_links         | 1 | 2 | TCP  | pml ob1,btl tcp   |",
        "OMPI_MCA_btl_vader_eager_limit | 2 | 2 | TCP  | pml ob1,btl tcp   | the network",
        "OMPI_MCA_btl_vader_eager_limit | 2 | 4 | TCP  | pml ob1,btl tcp   |",
        "UCX_RNDV_THRESH                | 2 | 2 | TCP  | pml ob1,btl tcp   | pml ob1",
        "UCX_RNDV_THRESH                | 1 | 2 | SHM  | pml ucx           |",
        "FI_VERBS_IFACE                 | 2 | 2 | RDMA | provider psm2     | provider psm2"
      })
  void aSettingIsBypassedOnlyWhereSomethingElseCarriesTheData(
      String variable, int nodes, int ranks, Medium medium, String layers, String carrier) {
    Job job = Job.on(Site.openMpi("4.1.6").nodes(nodes), ranks, medium, layers.split(",", -1));

    assertThat(job.tuning.scopeOf(variable).orElseThrow().bypassedBy(job.setup))
        .isEqualTo(Optional.ofNullable(carrier));
  }

  @Test
  void openMpisTunablesFollowItsVersion() {
    assertThat(Job.on(withTuned("3.1.6").nodes(1), 4, Medium.SHM, "pml ob1").choices())
        .contains(
            "OMPI_MCA_btl_vader_single_copy_mechanism=none",
            "OMPI_MCA_coll_tuned_alltoallv_algorithm=pairwise",
            "OMPI_MCA_coll_tuned_use_dynamic_rules=1")
        .noneMatch(choice -> choice.matches(".*(rabenseifner|btl_tcp|smsc).*"));
    assertThat(Job.on(withTuned("5.0.3").nodes(1), 4, Medium.SHM, "pml ob1").choices())
        .contains("OMPI_MCA_smsc=^cma,knem,xpmem", "OMPI_MCA_btl_sm_eager_limit=32768")
        .noneMatch(choice -> choice.contains("vader"));
  }

  @Test
  void tunablesFollowTheLayerThatCarriesTheData() {
    assertThat(Job.on(Site.openMpi("4.1.6").mellanox(), 2, Medium.RDMA, "pml ucx").choices())
        .contains("UCX_TLS=rc,sm,self", "UCX_TLS=^tcp,rc_verbs,rc_mlx5")
        .noneMatch(choice -> choice.matches("OMPI.*|UCX_TLS=dc.*"));
    assertThat(Job.on(new Site("Intel MPI", "2021.4"), 2, Medium.RDMA, "provider verbs").choices())
        .contains("FI_OFI_RXM_USE_SRX=1", "I_MPI_ADJUST_ALLTOALLV=2")
        .noneMatch(choice -> choice.startsWith("UCX"));
    assertThat(Job.on(Site.mpich("ucx"), 4, Medium.TCP, "netmod ucx").choices())
        .contains("UCX_RNDV_THRESH=inf")
        .noneMatch(choice -> choice.matches("FI_.*|.*CMA.*"));
  }

  @Test
  void aNameIsUnknownOnlyWhereTheInstallationCouldBeAsked() {
    Job job = Job.on(Site.openMpi("5.0.3"), 2, Medium.TCP);
    List<String> names =
        List.of("OMPI_MCA_btl_tcp_links", "OMPI_MCA_btl_tcp_lanes", "OMPI_MCA_plm_rsh_agent", "X");
    Listing listing = new Listing("mca:btl:tcp:param:btl_tcp_links:value:1");

    assertThat(job.tuning.unknown(names, job.setup, listing))
        .containsExactly("OMPI_MCA_btl_tcp_lanes");
    assertThat(job.tuning.unknown(names, job.setup, new Listing(""))).isEmpty();
    assertThat(job.tuning.variable("btl_tcp_links", listing)).isEqualTo("OMPI_MCA_btl_tcp_links");
  }

  @Test
  void everyChoiceOfTransportsKeepsThoseForGpus() {
    Site site = Site.openMpi("4.1.6").mellanox().gpu();
    assertThat(Job.on(site, 2, Medium.RDMA, "pml ucx").choices())
        .filteredOn(choice -> choice.startsWith("UCX_TLS"))
        .containsExactly("UCX_TLS=rc,sm,self,cuda", "UCX_TLS=^tcp,rc_verbs,rc_mlx5");
    assertThat(
            Job.on(site.with("UCX_TLS=rc,mm,self,cuda_copy"), 2, Medium.RDMA, "pml ucx").choices())
        .filteredOn(choice -> choice.startsWith("UCX_TLS"))
        .containsExactly("UCX_TLS=ud,mm,self,cuda_copy");
  }

  @Test
  void theParameterFileCarriesOtherVariablesInTheFormThatGoesWithDashX() {
    Job four = Job.on(Site.openMpi("4.1.6"), 2, Medium.TCP);
    Tuning tuning = four.tuning;
    Map<String, String> variables = Map.of("OMPI_MCA_pml", "ucx", "UCX_TLS", "rc,sm");

    assertThat(tuning.parameterFile(variables, four.setup))
        .map(Tuning.ParameterFile::content)
        .contains("pml = ucx\n-x UCX_TLS=rc,sm\n");
    assertThat(tuning.parameterFile(variables, new JobSetup(Site.openMpi("5.0.3").facts())))
        .map(Tuning.ParameterFile::content)
        .contains("pml = ucx\nmca_base_env_list = UCX_TLS=rc,sm\n");
    assertThat(tuning.parameterFile(Map.of("FI_PROVIDER", "tcp;ofi_rxm"), four.setup)).isEmpty();
  }
}
