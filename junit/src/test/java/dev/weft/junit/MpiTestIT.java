package dev.weft.junit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

/** On the built-in engine, as JUnit's launcher reports it. */
class MpiTestIT {
  private static final Map<String, String> QUICK = Map.of("weft.junit.options", Run.QUICK);

  private static Run passing;
  private static Run failing;

  @BeforeAll
  static void runSamples() {
    passing = Run.of(Samples.Passing.class, QUICK);
    failing = Run.of(Samples.Failing.class, QUICK);
  }

  private static List<String> pids(String output) {
    return output.lines().filter(line -> line.contains("] pid ")).toList();
  }

  @Test
  void eachRankRunsTheLifecycleOnItsOwnInstanceAndItsOutputGoesToThatTest() {
    assertThat(passing.output("counts 1 rank")).contains("[rank 0] [before 1 rank, sum 1]");
    assertThat(passing.output("counts 2 ranks"))
        .contains("[rank 0] [before 2 ranks, sum 2]", "[rank 1] [before 2 ranks, sum 2]")
        .doesNotContain("sum 1");
    assertThat(passing.output("nested 2 ranks")).contains("[rank 1] [before 2 ranks, nested]");
  }

  @Test
  void foldersAndPropertiesReachTheRanksButStaticFieldsDoNot() {
    assertThat(passing.output("sees 2 ranks")).contains("true true, hello false]");
  }

  @Test
  void anExceptionThatIsCaughtAfterClosingAWindowIsNoFailure() {
    assertThat(passing.thrown("throwsPastAWindow 2 ranks")).isNull();
  }

  @Test
  void aFailedAssumptionSkipsTheTestAndKeepsTheRanks() {
    assertThat(passing.thrown("isSkippedEverywhere 2 ranks"))
        .isInstanceOf(TestAbortedException.class);
    assertThat(pids(passing.output("sees 2 ranks")))
        .hasSize(1)
        .isEqualTo(pids(passing.output("counts 2 ranks")));
  }

  @Test
  void oneRanksAssumptionSkipsTheTestUnlessAnotherFails() {
    assertThat(failing.thrown("skipsOnOneRank 2 ranks"))
        .isInstanceOf(TestAbortedException.class)
        .hasMessage("rank 1 of 2: Assumption failed: not here");
    assertThat(failing.thrown("failsWhileAnotherSkips 2 ranks")).isInstanceOf(AssertionError.class);
  }

  @Test
  void anAssertionKeepsItsValuesAndItsStackWhileAnotherRankWaits() {
    AssertionFailedError error = (AssertionFailedError) failing.thrown("asserts 2 ranks");

    assertThat(error).hasMessage("rank 1 of 2: expected: <0> but was: <1>");
    assertThat(error.getActual().getStringRepresentation()).isEqualTo("1");
    assertThat(List.of(error.getStackTrace()).getLast().getMethodName()).isEqualTo("asserts");
    assertThat(error.getSuppressed()[0]).hasMessageStartingWith("rank 0 of 2 waits in barrier at");
    assertThat(failing.output("asserts 2 ranks")).contains("[rank 1] cleaned up");
  }

  @Test
  void anExceptionIsReportedThoughItsRankIsStuckClosingAFile() {
    assertThat(failing.thrown("failsInAFile 2 ranks"))
        .isNotInstanceOf(AssertionError.class)
        .hasMessage("rank 1 of 2: java.lang.IllegalStateException: no data")
        .hasRootCauseMessage("java.io.IOException: no disk")
        .hasStackTraceContaining("rank 1 of 2 waits in close");
  }

  @Test
  void aRankThatExitsFailsItsTest() {
    assertThat(failing.thrown("exits 2 ranks")).hasMessageStartingWith("rank 1 of 2 exited");
    assertThat(failing.output("exits 2 ranks")).contains("exited with status 3");
  }

  @Test
  void whatCannotWorkIsRefusedByName() {
    assertThat(passing.thrown("wantsNoRanks")).hasMessageContaining("ranks=[0]");
    assertThat(passing.thrown("wantsAReporter 2 ranks"))
        .hasMessageContaining("TestReporter of wantsAReporter cannot reach the ranks");
  }

  @Test
  void aLauncherThatFailsIsReported() {
    Run run = Run.of(Samples.Hanging.class, Map.of("weft.junit.launcher", "false"));

    assertThat(run.thrown("hangs 2 ranks"))
        .hasMessage("cannot start 2 ranks: the launcher exited with status 1");
  }
}
