package dev.weft.cli;

import static dev.weft.cli.Verdicts.document;
import static dev.weft.cli.Verdicts.sent;
import static dev.weft.lab.LabStack.IMPI;
import static dev.weft.lab.LabStack.MPICH4;
import static dev.weft.lab.LabStack.MPICH5;
import static dev.weft.lab.LabStack.OMPI4;
import static dev.weft.lab.LabStack.OMPI5;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.cli.Verdicts.Sent;
import dev.weft.lab.Lab;
import dev.weft.lab.LabStack;
import dev.weft.lab.Outcome;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code weft run} with programs that are not Java. */
class RunIT {
  /** Ranks that do not end when asked, and a count of those that are left. */
  private static final String STUBBORN =
      """
      cp /bin/sleep $TMPDIR/idler
      printf '#!/bin/sh\\n%s\\ntouch %s/up.$(uname -n)\\nexec %s/idler 600\\n' "$1" $TMPDIR $TMPDIR >$TMPDIR/rank
      chmod +x $TMPDIR/rank
      started() { until [[ -e $TMPDIR/up.node1 && -e $TMPDIR/up.node2 ]]; do sleep 0.1; done; }
      left() { echo "status $1, left $(ps -eo stat=,comm= | grep -c '^[^Z].* idler$')"; }
      """;

  @Tag("slow")
  @ParameterizedTest
  @EnumSource(
      names = {"OMPI4", "IMPI"},
      mode = EnumSource.Mode.EXCLUDE)
  void viaMovesThemOnTheOtherStacks(LabStack stack) {
    viaMovesACProgramsBytesToThatInterface(stack);
  }

  @ParameterizedTest
  @EnumSource(names = {"OMPI4", "IMPI"})
  void viaMovesACProgramsBytesToThatInterface(LabStack stack) {
    Outcome outcome =
        Lab.hosts(2)
            .run(
                "for net in fast0 slow0; do counted %s weft run --hosts node1,node2 --via tcp:$net --timeout %s -- pingpong 2; done"
                    .formatted(stack.with(), stack == MPICH4 ? "15s" : "90s"));
    List<Sent> sent = sent(outcome);
    assertThat(sent).as("%s", outcome).hasSize(2);
    assertThat(List.of(sent.get(0).fast(), sent.get(1).slow()))
        .as("%s", outcome)
        .allMatch(mib -> mib >= 2);
    assertThat(List.of(sent.get(0).slow(), sent.get(1).fast()))
        .as("%s", outcome)
        .allMatch(mib -> mib < 0.5);
  }

  /** Sends weft the signal once its one rank has run the first command. */
  private static Outcome signalled(String signal, LabStack stack, String first, String then) {
    return Lab.hosts(1)
        .run(
            """
            %s weft run -n 1 -- sh -c '%s; touch $TMPDIR/up; %s' &
            until [[ -e $TMPDIR/up ]]; do sleep 0.1; done
            kill -%s $!; wait $!
            """
                .formatted(stack.with(), first, then, signal));
  }

  @Test
  void aJobThatIsToldToEndDoesNotSucceed() {
    Outcome outcome = signalled("TERM", MPICH4, "true", "exec sleep 60");
    assertThat(outcome.status()).as("%s", outcome).isIn(15, 143);
  }

  @Test
  void aSignalReachesTheRanks() {
    Outcome outcome =
        signalled("USR1", OMPI4, "trap \"echo caught; exit\" USR1", "while sleep 0.1; do :; done");
    assertThat(outcome.out()).as("%s", outcome).contains("caught");
  }

  @Test
  void aJavaRankThatExitsEarlyFailsTheJob() {
    Outcome outcome =
        Lab.hosts(1)
            .run(
                "XDG_CACHE_HOME=$TMPDIR %s weft run -n 2 --timeout 60s -- %s/Cases.java deserter"
                    .formatted(MPICH4.with(), Checked.PROGRAMS));
    assertThat(outcome.err()).contains("java-rank-exited");
    assertThat(outcome.status()).as("%s", outcome).isNotIn(0, 124);
  }

  @Test
  void inputOutputAndStatusPassUntouched() {
    Outcome outcome =
        Lab.hosts(1)
            .run(
                "printf 'a\\033[1m b' | %s weft run -n 1 -- sh -c 'cat; echo \"$0\" >&2; exit 42' '$(x) *'"
                    .formatted(MPICH5.with()));
    assertThat(outcome.out()).as("%s", outcome).startsWith("a\033[1m b");
    assertThat(outcome.err()).startsWith("$(x) *\n").contains("status 42");
    assertThat(outcome.status()).isEqualTo(42);
  }

  @Test
  void inputFromATerminalReachesTheFirstRank() {
    Outcome outcome =
        Lab.hosts(1)
            .run(
                "echo typed | script -qec \"%s weft run -n 1 --timeout 30 -- sed 's/^/got /;q'\" /dev/null"
                    .formatted(OMPI4.with()));
    assertThat(outcome.out()).as("%s", outcome).contains("got typed");
  }

  @Test
  void aGoodRunAddsNothingAndVariablesReachEveryHost() {
    Outcome outcome =
        Lab.hosts(2)
            .run(OMPI4.with() + " weft run --hosts node[1-2] --with \"X='a;b c'\" -- printenv X");
    assertThat(outcome).isEqualTo(new Outcome(0, "a;b c\na;b c\n", ""));
  }

  @Test
  void aDryRunPrintsACommandThatWorksWithoutWeft() {
    Outcome outcome =
        Lab.hosts(2)
            .run(
                "counted %s bash -c 'eval \"$(weft run --dry-run --hosts node1,node2 --via tcp:slow0 -- pingpong 1)\"'"
                    .formatted(OMPI5.with()));
    assertThat(sent(outcome).getFirst().slow()).as("%s", outcome).isGreaterThan(1);
    assertThat(sent(outcome).getFirst().fast()).isLessThan(0.5);
  }

  @Test
  void aBinaryOfAnotherMpiIsRefusedBeforeItStarts() {
    Outcome outcome =
        Lab.hosts(1)
            .run(
                "%s weft run -n 2 --report /dev/stdout -- %s/alltoallv"
                    .formatted(OMPI4.with(), MPICH4.programs()));
    document(outcome).is("failed", "launcher-library-mismatch");
    assertThat(outcome.err()).contains("MPICH 4", "Open MPI 4", "not started");
    assertThat(outcome.status()).isEqualTo(1);
  }

  @Test
  void aReportReplacesAnOlderOneInSharedMemoryToo() {
    Outcome outcome =
        Lab.hosts(1)
            .run(
                """
                report=$(mktemp -p /dev/shm) && echo older >$report
                %s weft run -n 1 --report $report -- true; cat $report; rm $report*
                """
                    .formatted(MPICH5.with()));
    assertThat(outcome.out()).as("%s", outcome).startsWith("{").contains("\"clean\"");
  }

  private static void assertNoRankSurvivesATimeout(LabStack stack) {
    Outcome outcome =
        Lab.hosts(2)
            .run(
                "set -- 'trap \"\" TERM INT'\n"
                    + STUBBORN
                    + stack.with()
                    + " weft run --hosts node1,node2 --timeout 4s -- $TMPDIR/rank; left $?");
    assertThat(outcome.out()).as("%s", outcome).contains("status 124, left 0");
  }

  private static void assertNoRankSurvives(String signal, LabStack stack) {
    Outcome outcome =
        Lab.hosts(2)
            .run(
                STUBBORN
                    + """
                    set -m # or a background job would ignore Ctrl-C
                    %s weft run --hosts node1,node2 -- $TMPDIR/rank &
                    started; kill -%s -- -$!; wait $!; status=$?
                    [[ %2$s != KILL ]] || for _ in {1..150}; do pgrep -x idler >/dev/null && sleep 0.1; done
                    left $status
                    """
                        .formatted(stack.with(), signal));
    assertThat(outcome.out()).as("%s", outcome).contains("left 0");
  }

  @Test
  void noRankSurvivesATimeoutOrCtrlC() {
    assertNoRankSurvivesATimeout(OMPI4);
    assertNoRankSurvives("INT", IMPI);
  }

  @Tag("slow")
  @ParameterizedTest
  @EnumSource
  void noRankSurvivesAnyEndOfWeftOnAnyStack(LabStack stack) {
    assertNoRankSurvivesATimeout(stack);
    List.of("INT", "TERM", "KILL").forEach(signal -> assertNoRankSurvives(signal, stack));
  }
}
