package dev.weft.cli;

import static dev.weft.cli.Profiled.PROGRAMS;
import static dev.weft.cli.Profiled.WEFT;
import static dev.weft.cli.Profiled.compile;
import static dev.weft.lab.LabStack.MPICH4;
import static dev.weft.lab.LabStack.MPICH5;
import static dev.weft.lab.LabStack.OMPI4;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.weft.commands.profile.Profile;
import dev.weft.commands.profile.Profile.Call;
import dev.weft.commands.profile.Profile.Kind;
import dev.weft.commands.profile.Profile.Pair;
import dev.weft.commands.profile.Profile.Rank;
import dev.weft.commands.profile.Profile.Size;
import dev.weft.commands.shared.usage.HostUsage;
import dev.weft.commands.shared.usage.HostUsage.Counter;
import dev.weft.commands.shared.usage.HostUsage.RankProcess;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.report.Verdict;
import dev.weft.lab.Lab;
import dev.weft.lab.LabStack;
import java.time.Instant;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code weft profile}, on programs whose profile is known by construction. */
class ProfileIT {
  private static final long MIB = 1 << 20;

  @ParameterizedTest
  @EnumSource(names = {"OMPI5", "MPICH4", "IMPI"})
  void countsAndBytesAreExact(LabStack stack) {
    hasTheCounts(Profiled.c(Lab.hosts(1), stack, "-n 3 -- ./app counts"));
  }

  @Tag("slow")
  @ParameterizedTest
  @EnumSource(names = {"OMPI3", "OMPI4", "MPICH5", "MVAPICH"})
  void theyAreExactOnTheOtherStacks(LabStack stack) {
    countsAndBytesAreExact(stack);
  }

  @Test
  void theyAreExactOnTheStandardAbi() {
    String script = compile(MPICH5, "known.c", "-DMPI_ABI") + MPICH5.with() + WEFT;
    hasTheCounts(Profiled.of(Lab.hosts(1), "known.c", script + "-n 3 -- ./app counts"));
  }

  private static void hasTheCounts(Profiled job) {
    job.exited(0)
        .has("MPI_Irecv", "irecv", 30, 0)
        .has("MPI_Isend", "isend", 30, 3 * (4 * 8 + 6 * 1024))
        .has("MPI_Waitall", "waitall", 30, 0)
        .has("MPI_Send", "nobody", 3, 0)
        .has("MPI_Sendrecv", "column", 6, 6 * 40)
        .has("MPI_Send_init", "send_init", 3, 0)
        .has("MPI_Startall", "startall", 21, 21 * 12)
        .has("MPI_Allreduce", "allreduce", 300, 1200)
        .has("MPI_Scatterv", "scatterv", 3, 24)
        .has("MPI_Gather", "gather", 3, 48)
        .has("MPI_Allgatherv", "allgatherv", 3, 24)
        .has("MPI_Alltoall", "alltoall", 3, 72)
        .has("MPI_Alltoallv", "alltoallv", 3, 72)
        .has("MPI_Alltoallw", "alltoallw", 3, 18)
        .has("MPI_Reduce_scatter_block", "block", 3, 180)
        .has("MPI_Neighbor_alltoall", "neighbours", 3, 72)
        .has("MPI_Put", "put", 3, 300)
        .has("MPI_File_write_at_all", "write", 3, 12000);
    assertThat(job.call("MPI_Isend", "isend").sizes())
        .extracting(Size::fromBytes, Size::count)
        .containsExactly(tuple(8L, 12L), tuple(1024L, 18L));
    assertThat(job.call("MPI_Put", "put").kind()).isEqualTo(Kind.ONE_SIDED);
    // Neither what was paused, nor what MPI calls of itself to write a file.
    assertThat(job.profile().calls())
        .allMatch(call -> call.source().endsWith("known.c"))
        .noneMatch(call -> call.name().equals("MPI_Sendrecv_replace"));
    long forwards = 4 * 8 + 6 * 1024 + 40 + 7 * 12;
    assertThat(job.profile().pairs())
        .containsExactly(
            new Pair(0, 1, 18, forwards),
            new Pair(0, 2, 1, 40),
            new Pair(1, 0, 1, 40),
            new Pair(1, 2, 18, forwards),
            new Pair(2, 0, 18, forwards),
            new Pair(2, 1, 1, 40));
    assertThat(job.profile().complete()).isTrue();
    assertThat(job.observed().medium()).isEqualTo(Medium.SHM);
  }

  @ParameterizedTest
  @EnumSource(names = {"OMPI4", "MPICH4"})
  void fortranHasItsOwnLinesAndItsFileIsUnchanged(LabStack stack) {
    String script = compile(stack, "known.F90", "-ffree-line-length-none") + stack.with() + WEFT;
    Profiled job = Profiled.of(Lab.hosts(1), "known.F90", script + "-n 3 -- ./app && wc -c data");
    hasTheRing(job).has("MPI_File_write_all", "write", 3, 3072);
    assertThat(job.outcome().out()).contains("3072 data");
  }

  @Test
  void pythonHasItsOwnLines() {
    Lab.require(Lab.here().run("/usr/bin/python3 -c 'import mpi4py'").status() == 0, "mpi4py");
    String script = OMPI4.with() + WEFT + "-n 3 -- /usr/bin/python3 " + PROGRAMS + "/known.py";
    Profiled job = hasTheRing(Profiled.of(Lab.hosts(1), "known.py", script));
    assertThat(job.call("MPI_Sendrecv", "ring").function()).isEqualTo("step");
  }

  @ParameterizedTest
  @ValueSource(strings = {"builtin", "native"})
  void javaHasItsOwnLinesOnBothEngines(String engine) {
    String script = "-n 3 --engine %s -- %s/Known.java".formatted(engine, PROGRAMS);
    hasTheRing(Profiled.of(Lab.hosts(1), "Known.java", MPICH4.with() + WEFT + script))
        .has("MPI_Ireduce_scatter_block", "scatter", 3, 36)
        .has("MPI_Win_lock", "lock", 3, 0)
        .has("MPI_Put", "put", 3, 3072);
  }

  private static Profiled hasTheRing(Profiled job) {
    job.exited(0).has("MPI_Sendrecv", "ring", 30, 30720).has("MPI_Allreduce", "allreduce", 30, 240);
    assertThat(job.profile().pairs())
        .containsExactly(
            new Pair(0, 1, 10, 10240), new Pair(1, 2, 10, 10240), new Pair(2, 0, 10, 10240));
    assertThat(job.profile().complete()).isTrue();
    return job;
  }

  @ParameterizedTest
  @CsvSource({"OMPI4, 8", "MPICH4, 16"})
  void aProgramThatLooksForAFunctionFindsWhatItsMpiHas(LabStack stack, long bytes) {
    Profiled job = Profiled.c(Lab.hosts(1), stack, "-n 2 -- ./app optional");
    job.exited(0).has("MPI_Bcast", "optional", 2, bytes);
  }

  @Test
  void aPrivatelyLoadedLibraryMayEndWithATailCallOfFinalize() {
    String script =
        """
        cc -DLOADER %1$s -o loader && compile %2$s %1$s plugin.so -O2 -shared -fPIC || exit
        """
            .formatted(Checked.PROGRAMS.resolve("plugin.c"), MPICH5);
    String run = MPICH5.with() + WEFT + "-n 2 -- ./loader ./plugin.so";
    assertThat(Profiled.of(Lab.hosts(1), "", script + run).exited(0).profile().complete()).isTrue();
  }

  @Test
  void threadsLoseNoCountAndTheirTimeCountsOnce() {
    Profiled job = Profiled.c(Lab.hosts(1), OMPI4, "-n 2 -- ./app threads");
    job.has("MPI_Sendrecv_replace", "threads", 1200, 4800);
    assertThat(job.profile().ranks())
        .hasSize(2)
        .allMatch(rank -> rank.threads() > 1)
        .allMatch(rank -> rank.mpiSeconds() < rank.secondsByKind().get(Kind.POINT_TO_POINT));
  }

  @Test
  void loadBalanceIsWhatTheRanksMeasuredThemselves() {
    Profiled job = Profiled.c(Lab.hosts(1), MPICH4, "-n 2 -- ./app imbalance 7").exited(7);
    DoubleSummaryStatistics own =
        Pattern.compile("(?m)^computed ([\\d.]+)")
            .matcher(job.outcome().out())
            .results()
            .mapToDouble(found -> Double.parseDouble(found.group(1)))
            .summaryStatistics();
    Profile profile = job.profile();
    assertThat(own.getCount()).isEqualTo(2);
    assertThat(profile.efficiency().loadBalance())
        .isCloseTo(own.getAverage() / own.getMax(), within(0.03));
    assertThat(profile.ranks().get(1).computeSeconds() / own.getMax()).isCloseTo(1, within(0.03));
    Call barrier = job.call("MPI_Barrier", "late");
    assertThat(barrier.waited().mostRank()).isZero();
    assertThat(barrier.computedBefore().mostRank()).isEqualTo(1);
    job.says("load balance", "MPI_Barrier at known.c:");
  }

  @ParameterizedTest
  @ValueSource(strings = {"fast0", "slow0"})
  void theNetworkIsTheOneThatCarriedTheBytes(String device) {
    String line = "-- mpirun -H node1,node2 --mca pml ob1 --mca btl_tcp_if_include " + device;
    Profiled job = Profiled.c(Lab.hosts(2), OMPI4, line + " ./app bulk").exited(0);
    assertThat(job.observed()).isEqualTo(new Route(Medium.TCP, List.of(device), List.of()));
    assertThat(job.profile().hosts()).hasSize(2).allSatisfy(host -> carried(host, device));
    assertThat(job.profile().ranks())
        .hasSize(2)
        .allMatch(rank -> rank.sent().bytesToOtherHosts() == 4 * MIB);
    assertThat(job.run().job().hosts()).containsExactly("node1", "node2");
    assertThat(job.run().job().command()).startsWith("mpirun").endsWith("bulk");
    assertThat(Instant.parse(job.run().job().started())).isBefore(Instant.now());
    job.says("MiB on " + device);
  }

  private static void carried(HostUsage host, String device) {
    assertThat(host.networks())
        .filteredOn(one -> one.counter() == Counter.SOCKETS)
        .singleElement()
        .satisfies(
            one -> {
              assertThat(one.device()).isEqualTo(device);
              assertThat(one.shared()).isFalse();
              // What is still under way at the end has not been acknowledged.
              assertThat(one.bytes()).isBetween(7 * MIB, 9 * MIB);
            });
  }

  @Test
  void tcpWithinAHostMemoryAndASharedCoreAreSeen() {
    String tcp = "--with '--mca pml ob1 --mca btl self,tcp'";
    Profiled job = Profiled.c(Lab.hosts(1), OMPI4, tcp + " -n 2 -- taskset -c 0 ./app bulk");
    assertThat(job.observed()).isEqualTo(new Route(Medium.TCP, List.of("lo"), List.of()));
    assertThat(job.profile().ranks())
        .hasSize(2)
        .allMatch(rank -> rank.mpiMiB() > 1 && rank.peakMiB() > 64 + rank.initMiB());
    assertThat(job.profile().hosts().getFirst().processes())
        .hasSize(2)
        .allMatch(one -> one.cpus().equals("0") && one.coreWaitSeconds() > 0)
        .allMatch(one -> one.threads().getFirst().lastCpu() == 0);
  }

  @Test
  void aCrashOnAnotherHostLeavesTheProfileSoFar() {
    Profiled job = Profiled.c(Lab.hosts(2), MPICH5, "--hosts node1,node2 -- ./app crash");
    assertThat(job.report().verdict()).isEqualTo(Verdict.FAILED);
    assertThat(job.run().status()).isNotZero();
    wasCutShort(job);
    assertThat(job.observed().medium()).isEqualTo(Medium.TCP);
  }

  @Tag("slow")
  @Test
  void aJobAtItsTimeLimitHasItsMemoryAndItsRoute() {
    Profiled job = Profiled.c(Lab.hosts(1), OMPI4, "-n 2 --timeout 10s -- ./app hang").exited(124);
    job.has("MPI_Recv", "forever", 1, 0);
    assertThat(job.profile().ranks()).hasSize(2).allMatch(rank -> rank.peakMiB() > 64);
    assertThat(job.observed().medium()).isEqualTo(Medium.SHM);
  }

  @Tag("slow")
  @Test
  void aJobThatSlurmCancelsLeavesTheProfileSoFar() {
    String script =
        compile(OMPI4, "known.c", "-pthread")
            + """
            id=$(%s sbatch --parsable -N2 -o log --wrap 'exec%s-- srun --mpi=pmix ./app hang')
            until [ -e hangs ] || [ -s report ]; do sleep 0.2; done
            scancel $id
            while squeue -h | grep -q .; do sleep 0.2; done
            cat log >&2; echo "job $id."
            """
                .formatted(OMPI4.with(), WEFT);
    Profiled job = Profiled.of(Lab.slurm(2), "known.c", script);
    wasCutShort(job);
    assertThat(job.outcome().out()).contains("job " + job.run().job().id() + ".");
  }

  private static void wasCutShort(Profiled job) {
    job.has("MPI_Sendrecv", "bulk", 8, 8 * MIB)
        .has("MPI_Recv", "forever", 1, 0)
        .says("not every rank was seen to reach MPI_Finalize");
    assertThat(job.profile().complete()).isFalse();
    assertThat(job.profile().ranks()).extracting(Rank::host).containsExactly("node1", "node2");
    assertThat(job.call("MPI_Recv", "forever").seconds())
        .isPositive()
        .isLessThanOrEqualTo(job.profile().ranks().getFirst().mpiSeconds());
  }

  @Test
  void aStaticProgramGetsWhatShowsFromOutsideAndIsToldSo() {
    String script =
        """
        echo 'char big[32 << 20]; int main() { memset(big, 1, sizeof big); return sleep(4); }' |
            cc -w -static -include string.h -include unistd.h -x c - -o app
        """;
    Profiled job = Profiled.of(Lab.hosts(1), "", script + OMPI4.with() + WEFT + "-n 2 -- ./app");
    job.exited(0).says("MPI calls were not profiled", "Memory");
    assertThat(job.report().findings()).extracting(Finding::id).contains("profile-not-done");
    assertThat(job.profile().hosts().getFirst().processes())
        .allMatch(one -> one.peakMiB() > 32)
        .extracting(RankProcess::rank)
        .containsExactlyInAnyOrder(0, 1);
  }
}
