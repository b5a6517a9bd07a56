package dev.weft.cli;

import static dev.weft.cli.Checked.Program.compiled;
import static dev.weft.cli.Checked.Program.correct;
import static dev.weft.cli.Checked.Program.faulty;
import static dev.weft.cli.Checked.Program.java;
import static dev.weft.cli.Checked.Program.javaBuiltIn;
import static dev.weft.lab.LabStack.IMPI;
import static dev.weft.lab.LabStack.MPICH4;
import static dev.weft.lab.LabStack.MPICH5;
import static dev.weft.lab.LabStack.OMPI4;
import static dev.weft.lab.LabStack.OMPI5;
import static org.junit.jupiter.api.Named.named;

import dev.weft.cli.Checked.Program;
import dev.weft.lab.Lab;
import dev.weft.lab.LabStack;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code weft run --check}: each class of fault, in each language, on each stack. */
@Tag("slow")
class CheckMatrixIT {
  private static final String TWO_HOSTS = "--hosts node1,node2";

  static Stream<Named<Program>> fortranPrograms() {
    return Stream.of(OMPI4, MPICH4)
        .flatMap(
            stack ->
                Stream.of(
                    named(stack + ", mpi", compiled(stack, "cases.F90", "")),
                    named(stack + ", mpi_f08", compiled(stack, "cases.F90", "-DF08"))));
  }

  static Stream<Named<Program>> javaPrograms() {
    return Stream.of(
        named("built-in", javaBuiltIn()), named("ompi5", java(OMPI5)), named("impi", java(IMPI)));
  }

  @ParameterizedTest
  @EnumSource
  void cFaultsAreFound(LabStack stack) {
    faulty(stack).run("survivable").hasTheSurvivableFaults("check-datatype-leak");
    hangsAndDeserts(faulty(stack));
  }

  @ParameterizedTest
  @EnumSource
  void correctCIsClean(LabStack stack) {
    correct(stack).run("idioms").isClean();
    correct(stack).run("threads").isClean();
  }

  @ParameterizedTest
  @EnumSource
  void ranksInDifferentCollectivesAreNamed(LabStack stack) {
    faulty(stack)
        .run("collective")
        .blames("check-collective-mismatch", "MPI_Barrier", "barrier")
        .blames("check-collective-mismatch", "MPI_Bcast", "bcast");
  }

  @ParameterizedTest
  @MethodSource("fortranPrograms")
  void fortranIsJudgedAsCIs(Program program) {
    program.run("idioms").isClean();
    program.run("survivable").hasTheSurvivableFaults("check-datatype-leak");
    hangsAndDeserts(program);
  }

  @ParameterizedTest
  @MethodSource("javaPrograms")
  void javaIsJudgedAsCIs(Program program) {
    program.run("idioms").isClean();
    program.run("wider_idioms").isClean();
    program
        .run("fence")
        .is("failed", "check-deadlock")
        .blames("check-deadlock", "winFence", "fence");
    program.run("slow_rank").isClean();
    program.run("left_open").is("harmless", "check-communicator-left-open").hasStatus(0);
    program.run("survivable").hasTheSurvivableFaults();
    hangsAndDeserts(program);
  }

  private static void hangsAndDeserts(Program program) {
    program
        .run("ring")
        .is("failed", "check-deadlock")
        .hasStatus(1)
        .blames("check-deadlock", "recv", "ring")
        .says("0 -> 1 -> 0");
    program.run("deserter").is("failed", "check-missing-finalize").says("exited on rank 1");
  }

  @ParameterizedTest
  @EnumSource(names = {"OMPI4", "MPICH5"})
  void deadlocksOfEveryShapeAreProven(LabStack stack) {
    Program program = faulty(stack);
    program.run("head_to_head").blames("check-deadlock", "MPI_Send", "head_to_head");
    program.run("wrong_tag").blames("check-deadlock", "MPI_Wait", "wrong_tag").says("another tag");
    program.run("never_sent").is("failed", "check-deadlock").says("rank 1: in MPI_Finalize");
    program.run("stuck_root").blames("check-collective-mismatch", "MPI_Bcast", "stuck_root");
  }

  @ParameterizedTest
  @EnumSource(names = {"OMPI4", "MPICH5", "IMPI"})
  void aCallbackOfFinalizeMayStillComputeAndSend(LabStack stack) {
    correct(stack).run("farewell").isClean();
  }

  @Test
  void persistentRequestsThatAreSetUpOneByOneAreNoGrowth() {
    correct(MPICH5).run("set_up").isClean();
    correct(MPICH5).run("blocking").isClean();
  }

  @Test
  void longNamesOnOneRankAreNoMismatch() {
    compiled(MPICH5, "names.c", "-rdynamic").run("").isClean();
  }

  @Test
  void longRunsLoseNothing() {
    Program program = faulty(MPICH5);
    program.run("early_root").blames("check-collective-mismatch", "MPI_Bcast", "early");
    program
        .run("flood")
        .is("degraded", "check-request-leak", "check-incomplete")
        .blames("check-request-leak", "MPI_Isend", "lost")
        .says("at least");
    program
        .run(Lab.hosts(1), "-n 2 --timeout 8s", "endless_leak")
        .is("failed", "check-timed-out", "check-count-growing")
        .blames("check-count-growing", "MPI_Isend", "lost");
  }

  @ParameterizedTest
  @EnumSource(names = {"OMPI4", "OMPI5", "MPICH5", "IMPI"})
  void hostsWithoutASharedFolderReportEvenACrash(LabStack stack) {
    faulty(stack)
        .run(Lab.hosts(2), TWO_HOSTS, "crash")
        .is("failed", "check-cut-short")
        .blames("check-cut-short", "rank 1: computing, after MPI_Barrier", "before_crash");
  }

  @Test
  void hostsThatShareTheRecordsFolderTakeOnlyTheirOwn() {
    faulty(OMPI4)
        .run(Lab.hosts(2).env("LAB_ISOLATE", "ipc pid bootid"), TWO_HOSTS, "survivable")
        .hasTheSurvivableFaults("check-datatype-leak");
  }

  @Test
  void aMessageThatIsLongUnderWayIsNoDeadlock() {
    correct(OMPI4).run(Lab.hosts(2), TWO_HOSTS + " --via tcp:slow0", "slow_link").isClean();
  }

  @ParameterizedTest
  @ValueSource(strings = {"srun", "mpirun"})
  void theAgentsRunBesideAJobThatFillsItsAllocation(String launcher) {
    Program plain = faulty(OMPI4);
    new Program(
            plain.source(),
            plain.build(),
            "salloc -N2 --exclusive " + plain.with(),
            "",
            plain.file())
        .run(Lab.slurm(2), "--launcher " + launcher, "ring")
        .is("failed", "check-deadlock");
  }

  @Test
  void aJobThatSlurmEndsStillShowsWhereItsRanksWere() {
    String script =
        """
        cd $TMPDIR && %s && : >log
        id=$(%s sbatch --parsable -N2 -o log --wrap \\
            'exec weft run --check --report report -- srun --mpi=pmix ./app straggler')
        until [ "$(grep -c past log)" = 2 ] || [ -s report ]; do sleep 0.2; done
        scancel $id
        while squeue -h | grep -q .; do sleep 0.2; done
        cat log >&2; cat report
        """
            .formatted(faulty(OMPI4).build(), OMPI4.with());
    new Checked("faulty.c", Verdicts.document(Lab.slurm(2).run(script)))
        .blames("check-cut-short", "rank 0: computing, after MPI_Barrier", "last_call")
        .blames("check-cut-short", "rank 1: in MPI_Allreduce", "waiting");
  }

  @ParameterizedTest
  @EnumSource(names = {"OMPI4", "MPICH5"})
  void mpiMayBeLoadedLateAndPrivately(LabStack stack) {
    plugin(stack, "").says("2 requests open");
  }

  @ParameterizedTest
  @EnumSource(names = {"OMPI4", "MPICH5"})
  void aProfilingToolStillGetsItsCallsAndNoneCountsTwice(LabStack stack) {
    plugin(stack, "--with LD_PRELOAD=$TMPDIR/tool.so")
        .says("the tool saw MPI_Isend", "2 requests open");
  }

  /** Its folder is named like a plugin of Open MPI, whose calls would not be the program's. */
  private static Checked plugin(LabStack stack, String options) {
    String build =
        """
      compile %1$s %2$s $TMPDIR/tool.so -shared -fPIC -DTOOL &&
      mkdir $TMPDIR/mca_study && compile %1$s %2$s $TMPDIR/mca_study/plugin.so -shared -fPIC &&
      cc -DLOADER %2$s -o $TMPDIR/app"""
            .formatted(stack, Checked.PROGRAMS.resolve("plugin.c"));
    return new Program("plugin.c", build, stack.with(), options, "$TMPDIR/app")
        .run("$TMPDIR/mca_study/plugin.so")
        .is("degraded", "check-request-leak")
        .blames("check-request-leak", "MPI_Isend", "lost");
  }

  /** Each of its 19 benchmarks splits off a communicator, and nothing calls its IMB_free_all. */
  @Test
  void intelsBenchmarksRaiseOnlyTheLeakThatTheyHave() {
    new Program("", "true", IMPI.with(), "", "IMB-MPI1")
        .run(Lab.hosts(1), "-n 2", "-iter 5")
        .is("harmless", "check-communicator-left-open")
        .says("(IMB_set_communicator)", "38 communicators open");
  }
}
