package dev.weft.diagnose.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.Logs;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.NameList;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.rules.Catalogue;
import dev.weft.diagnose.rules.Rule;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Advice does no harm: every rule's fixes, on nodes with GPUs and InfiniBand. */
final class HarmlessAdviceTest {
  private static final Evidence HERE = Evidence.of("test", "made up");
  private static final Pattern TRANSPORTS = Pattern.compile("UCX_TLS=(\\^?[\\w,]*\\w)");

  private static final List<Facts> JOBS =
      Stream.of(
              Site.openMpi("4.1.6")
                  .with(
                      "UCX_TLS=rc,sm,self,cuda OMPI_MCA_btl=^uct OMPI_MCA_btl_tcp_if_include=eno1"),
              Site.openMpi("5.0.8").with("UCX_TLS=all OMPI_MCA_btl_tcp_if_exclude=lo,eno9"),
              Site.mpich("ucx").with("UCX_TLS=^knem"),
              Site.mpich("ofi")
                  .providers("verbs/mlx5_0", "tcp/eno1")
                  .with("FI_PROVIDER=^usnic FI_CXI_OFLOW_BUF_SIZE=99000000"),
              new Site("Intel MPI", "2021.9"))
          .map(site -> site.mellanox().gpu().facts())
          .toList();

  @TestFactory
  Stream<DynamicTest> noRuleTakesAwayWhatTheSettingsGive() {
    return Catalogue.builtIn().rules().stream()
        .filter(
            rule ->
                rule.allFixes().anyMatch(fix -> fix.toString().matches("(?s).*[A-Z_]{3}\\w*=.*")))
        .map(rule -> dynamicTest(rule.id(), () -> check(rule)));
  }

  private static void check(Rule rule) {
    int checked = 0;
    for (Facts job : JOBS) {
      for (Finding finding : findings(rule, job)) {
        finding.fixes().forEach(fix -> check(finding, fix, job));
        checked += finding.fixes().size();
      }
    }
    assertThat(checked).as("fixes of %s that any of the jobs is given", rule.id()).isPositive();
  }

  private static List<Finding> findings(Rule rule, Facts job) {
    List<Report> reports = new ArrayList<>();
    reports.add(Diagnosis.of(job, List.of(), List.of(Detection.of(rule.id(), HERE))));
    rule.examples().stream()
        .filter(example -> !example.expect().equals("silent"))
        .forEach(example -> reports.add(explain(example.text(), job)));
    return reports.stream()
        .flatMap(report -> report.findings().stream())
        .filter(finding -> finding.id().equals(rule.id()))
        .toList();
  }

  private static void check(Finding finding, Fix fix, Facts job) {
    String about = fix + " under " + job.settings().inForce().stream().map(JobSetup::cite).toList();
    TRANSPORTS
        .matcher(fix.text() + " " + fix.command() + " " + fix.env().toString().replace(", ", " "))
        .results()
        .map(found -> NameList.parse(found.group(1)))
        .forEach(
            list ->
                assertThat(list.names().stream().anyMatch(name -> name.matches("all|cuda(_copy)?")))
                    .as("keeps GPU support: %s", about)
                    .isEqualTo(!list.excluding()));
    fix.env()
        .forEach(
            (name, value) -> {
              String old = job.settings().value(name).orElse("");
              assertThat(job.settings().value(name))
                  .as("changes something: %s", about)
                  .isNotEqualTo(Optional.of(value));
              assertThat(value).as("is ready to paste: %s", about).doesNotContain(">=", "<=");
              if ((old.startsWith("^") && value.startsWith("^")) || name.endsWith("_exclude")) {
                assertThat(NameList.parse(value).names())
                    .as("keeps what is excluded: %s", about)
                    .containsAll(NameList.parse(old).names());
              }
              if (name.endsWith("_SIZE") && !old.isEmpty()) {
                assertThat(Long.parseLong(value)).as(about).isGreaterThan(Long.parseLong(old));
              }
            });
    assertThat(fix.env())
        .as("goes with -x: %s", about)
        .doesNotContainKey("OMPI_MCA_mca_base_env_list");
    assertThat(String.valueOf(fix.command()).replace("+:$LD_PRELOAD}", "KEPT"))
        .as("keeps other libraries: %s", about)
        .doesNotMatch(".*export LD_PRELOAD=(?!.*KEPT).*");

    Facts after =
        job.and(Facts.of(MpiVariables.settingsIn(fix.env(), Setting.Origin.COMMAND_LINE, "fix")));
    TransportSelection then = MpiStacks.select(after);
    assertThat(then.fails()).as("lets the job run: %s", about).isFalse();
    assertThat(
            Stream.of("include", "exclude")
                .filter(list -> after.settings().get("OMPI_MCA_btl_tcp_if_" + list).isPresent()))
        .as("does not set both lists: %s", about)
        .hasSizeLessThan(2);
    if (then.route().filter(route -> route.medium() == Medium.TCP).isPresent()) {
      assertThat(fix.text()).as("names its cost: %s", about).containsPattern("slow|cost|idle");
      if (fix.equals(finding.fixes().getFirst())) {
        assertThat(finding.fixes())
            .as("comes first only where nothing else is left: %s", about)
            .allMatch(
                other -> other.text().matches("(?s).*(slow|cost|idle|already|would not run).*"));
      }
    }
  }

  private static Report explain(String log, Facts job) {
    return Diagnosis.of(job, List.of(Logs.of("job.out", log)), List.of());
  }

  private static List<Fix> fixes(String rule, String script) {
    return Diagnosis.of(
            Facts.NONE, List.of(Logs.of("job.sh", script)), List.of(Detection.of(rule, HERE)))
        .findings()
        .stream()
        .filter(finding -> finding.id().equals(rule))
        .findFirst()
        .orElseThrow()
        .fixes();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          gpu-gdrcopy-failed | rc,sm,self,cuda | rc,sm,self,cuda_copy,cuda_ipc
          gpu-gdrcopy-failed | all             | ^gdr_copy
          gpu-ipc-failed     | rc,sm,self,cuda | rc,sm,self,cuda_copy,gdr_copy
          gpu-ipc-failed     | rc,sm,rocm      | rc,sm,rocm_copy
          ucx-sysv-limit     | rc,mm,self,cuda | rc,posix,xpmem,self,cuda
          ucx-sysv-limit     | rc,sysv,self    | rc,self,posix
          ucx-sysv-limit     | ^tcp            | ^tcp,sysv
          ucx-shm-attach-failed | sm,self,cuda | ^sm
          mpich-ucx-failed   | rc,sm,self,rocm | tcp,sm,self,rocm
          """)
  void aListOfTransportsIsEditedThroughItsAliases(String rule, String inForce, String expected) {
    Optional<String> suggested =
        fixes(rule, "export UCX_TLS=" + inForce + "\n").stream()
            .flatMap(fix -> Stream.ofNullable(fix.env().get("UCX_TLS")))
            .findFirst();

    assertThat(suggested).contains(expected);
  }

  @Test
  void aFixThatIsInForceComesLastAndExportsNothing() {
    List<Fix> fixes = fixes("gpu-gdrcopy-failed", "export UCX_TLS=rc,sm,cuda_copy\n");

    assertThat(fixes.getLast().text()).contains("already");
    assertThat(fixes).allMatch(fix -> fix.env().isEmpty());
  }

  @Test
  void tcpComesFirstOnlyWhereNothingShowsACluster() {
    Map<String, String> tcp = Map.of("FI_PROVIDER", "tcp");

    assertThat(fixes("ofi-finalize-failed", "").getFirst().env()).isEqualTo(tcp);
    assertThat(fixes("ofi-finalize-failed", "srun ./app\n").getFirst().env()).isNotEqualTo(tcp);
    assertThat(fixes("ofi-finalize-failed", "module load cray-mpich/8.1.28\n"))
        .noneMatch(fix -> fix.env().equals(tcp));
  }

  @Test
  void queuesGrowBeyondTheDefaultsOfEveryLibfabric() {
    Map<String, String> env = fixes("cxi-queue-exhausted", "").getLast().env();

    assertThat(Long.parseLong(env.getOrDefault("FI_CXI_OFLOW_BUF_SIZE", "")))
        .isGreaterThan(12 << 20);
    assertThat(Long.parseLong(env.getOrDefault("FI_CXI_DEFAULT_CQ_SIZE", "")))
        .isGreaterThan(131_072);
  }

  /** Every release from 3.0 on is built without XRC, and drops openib when asked for it. */
  @Test
  void noRuleAsksOpenibForXrcQueues() {
    assertThat(Catalogue.builtIn().rules().stream().flatMap(Rule::allFixes))
        .noneMatch(fix -> fix.toString().matches("(?s).*receive_queues[= ](\\S*:)?X,.*"));
  }
}
