package dev.weft.cli;

import static dev.weft.cli.Profiled.WEFT;
import static dev.weft.cli.Profiled.compile;
import static dev.weft.lab.LabStack.IMPI;
import static dev.weft.lab.LabStack.OMPI4;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.commands.shared.usage.HostUsage.RankProcess;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Verdict;
import dev.weft.lab.Lab;
import dev.weft.lab.LabStack;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The verdict of {@code weft profile}, on programs that are slow for one reason each. */
class ProfileVerdictIT {
  /** Runs the lines that weft has printed beneath its first fix. */
  private static final String PASTE =
      " 2>said; cat said >&2; sed -n '/^Fix:/,/^$/p' said | grep '^ \\{7\\}' >fix\n";

  private static Profiled run(int hosts, LabStack stack, String arguments) {
    return script(hosts, stack, stack.with() + WEFT + arguments);
  }

  private static Profiled script(int hosts, LabStack stack, String script) {
    String build = compile(stack, "slow.c", "-pthread");
    return Profiled.of(Lab.hosts(hosts), "slow.c", build + script).exited(0);
  }

  /** Without what the tests' own machine may add: other programs on its cores, or too few. */
  private static List<Finding> causes(Profiled job) {
    return job.report().findings().stream()
        .filter(one -> !one.id().matches("profile-(cores-taken|too-many-ranks)"))
        .toList();
  }

  private static Finding only(Profiled job, String rule) {
    assertThat(causes(job)).as("%s", job.outcome()).extracting(Finding::id).containsExactly(rule);
    assertThat(job.report().verdict()).isEqualTo(Verdict.DEGRADED);
    return causes(job).getFirst();
  }

  @Test
  void aHealthyJobIsClean() {
    Profiled job = run(2, OMPI4, "--hosts node1,node2 -- ./app healthy");
    assertThat(job.report().verdict()).as("%s", job.outcome()).isEqualTo(Verdict.CLEAN);
    job.says("clean: The ranks computed for", "no cause costs a tenth of it");
    assertThat(job.profile().efficiency().parallel()).isGreaterThan(0.89);
  }

  @Test
  void waitingForASlowRankIsNotBlamedOnASlowNetwork() {
    Profiled job = run(2, OMPI4, "--hosts node1,node2 --via tcp:slow0 -- ./app imbalance");
    Finding finding = only(job, "profile-imbalance");
    assertThat(finding.why())
        .contains("wait for rank 1", job.call("MPI_Allreduce", "step").location().toString());
    String verdict = job.outcome().err().replaceAll("(?s).*--- weft ---\n|\n(Also: |\nJob ).*", "");
    assertThat(verdict.lines()).hasSizeLessThanOrEqualTo(10);
  }

  /** On busy cores, messages cannot be judged, and the verdict says that the cores were busy. */
  @ParameterizedTest
  @CsvSource({
    "flood, profile-small-messages, 8 B on average",
    "alltoall, profile-collective, MPI_Alltoall costs about",
    "turns, profile-ranks-take-turns, MPI_Allreduce at slow.c",
    "output, profile-serial-output, by rank 0 alone"
  })
  void eachCauseIsNamed(String program, String rule, String words) {
    Profiled job = run(1, OMPI4, "-n 2 -- ./app " + program);
    double waited =
        job.profile().processes().stream()
            .mapToDouble(RankProcess::waitOfAThread)
            .max()
            .orElseThrow();
    if (waited > 0.15 * job.profile().seconds() && causes(job).isEmpty()) {
      job.says("Other programs on the same cores");
    } else {
      Finding cause = only(job, rule);
      assertThat(cause.title() + cause.why()).contains(words);
    }
  }

  /** Which of two rules it is depends on whether the machine's other CPUs are idle. */
  @ParameterizedTest
  @CsvSource({
    "2, compute, profile-(ranks-share-cores|too-many-ranks), 2 busy threads of ranks 0-1",
    "1, threads, profile-(threads-share-cores|too-many-threads), 4 busy threads of rank 0"
  })
  void sharedCoresAreNamed(int ranks, String program, String rule, String words) {
    Profiled job = run(1, OMPI4, "-n " + ranks + " -- taskset -c 0 ./app " + program);
    Finding first = job.says("degraded: ").report().findings().getFirst();
    assertThat(first.id()).as("%s", job.outcome()).matches(rule);
    assertThat(first.evidence().getFirst().text()).contains("CPU 0 of node1 had " + words);
  }

  @Tag("slow")
  @Test
  void aHostWhoseRanksAreAllSlowIsNamed() {
    Profiled job = run(2, OMPI4, "--hosts node1:2,node2:2 -- ./app host");
    assertThat(only(job, "profile-slow-host").hosts()).containsExactly("node2");
  }

  @ParameterizedTest
  @EnumSource(names = {"OMPI4", "MPICH4"})
  void theSlowNetworkIsNamedAndTheFirstFixWorksWhenPasted(LabStack stack) {
    String profile = stack.with() + WEFT + "-- mpirun -n 2 -host node1,node2 ./app halo";
    Profiled job = script(2, stack, profile + PASTE + ". ./fix; " + profile);
    assertThat(job.outcome().err()).containsPattern("(degraded|Also): .* slow0 costs about");
    assertThat(job.observed().devices()).containsExactly("fast0");
    assertThat(job.report().findings()).noneMatch(one -> one.id().endsWith("-network"));
  }

  @Tag("slow")
  @ParameterizedTest
  @EnumSource(names = {"OMPI3", "OMPI5"})
  void soItIsOnOtherStacks(LabStack stack) {
    theSlowNetworkIsNamedAndTheFirstFixWorksWhenPasted(stack);
  }

  @Tag("slow")
  @Test
  void aLaunchLineThatNamesTheSlowNetworkIsWrittenAnew() {
    String line = "-- mpirun -H node1,node2 --mca btl_tcp_if_include slow0 ./app halo";
    String again = "sed -i 's/ mpirun / " + OMPI4.with() + WEFT + "-- mpirun /' fix; . ./fix";
    Profiled job = script(2, OMPI4, OMPI4.with() + WEFT + line + PASTE + again);
    job.says("degraded: The slow network slow0 costs", "The launch line sets btl_tcp_if_include");
    assertThat(job.observed().devices()).containsExactly("fast0");
  }

  @Test
  void tcpWithinAHostIsNamedAndTheFirstFixWorksWhenPasted() {
    String profile = OMPI4.with() + WEFT + "-- mpirun -n 2 ./app flood";
    String tcp = "export OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,tcp; ";
    Profiled job = script(1, OMPI4, tcp + profile + PASTE + ". ./fix; " + profile);
    job.says("TCP between the ranks of one host costs");
    assertThat(job.observed().medium()).isEqualTo(Medium.SHM);
  }

  @Tag("slow")
  @Test
  void aProviderWithBuffersForEachPeerStandsOut() {
    String profile = " I_MPI_FABRICS=ofi" + WEFT + "--hosts node1,node2 -n 8 -- alltoallv";
    Profiled job =
        Profiled.of(
            Lab.hosts(2), "", IMPI.with() + " " + BenchClusterIT.BUFFERS_FOR_EACH_PEER + profile);
    assertThat(job.report().findings())
        .as("%s", job.outcome())
        .filteredOn(finding -> finding.id().equals("profile-mpi-memory"))
        .singleElement()
        .satisfies(
            finding ->
                assertThat(finding.fixes().getFirst().env())
                    .containsEntry("FI_OFI_RXM_USE_SRX", "1"));
  }
}
