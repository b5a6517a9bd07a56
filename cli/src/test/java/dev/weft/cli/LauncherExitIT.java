package dev.weft.cli;

import static dev.weft.cli.Verdicts.document;
import static dev.weft.lab.LabStack.IMPI;
import static dev.weft.lab.LabStack.MPICH5;
import static dev.weft.lab.LabStack.OMPI4;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.cli.Verdicts.Document;
import dev.weft.lab.Lab;
import dev.weft.lab.LabStack;
import dev.weft.lab.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ends of a job that are not the program's doing. */
class LauncherExitIT {
  /** Once both ranks have printed an error and gone on, runs the command that signals something. */
  private static Outcome after(String signal, String weft) {
    return Lab.hosts(1)
        .run(
            """
            cp /bin/sleep $TMPDIR/idler; export XDG_CACHE_HOME=$TMPDIR
            printf '#!/bin/sh\\necho "ERROR: step 3 did not converge; trying again" >&2\\n$1 $TMPDIR/idler 600\\n' >$TMPDIR/rank
            chmod +x $TMPDIR/rank
            (%s) >&2 &
            until (($(pgrep -cx idler) == 2)); do sleep 0.1; done
            launcher=$(pgrep -n '^(mpirun|mpiexec|prterun)') rank=$(pgrep -nx idler)
            %s; wait $!; cat $TMPDIR/report
            for _ in {1..50}; do pgrep -r S -x idler >/dev/null && sleep 0.1; done
            echo "left $(pgrep -c -r S -x idler)"
            """
                .formatted(weft, signal));
  }

  private static String run(LabStack stack, String exec) {
    return "%s weft run -n 2 --timeout 60 --report $TMPDIR/report -- $TMPDIR/rank %s"
        .formatted(stack.with(), exec);
  }

  @ParameterizedTest
  @EnumSource(names = {"OMPI4", "MPICH5", "IMPI"})
  void aKilledLauncherIsNamedAndLeavesNoRank(LabStack stack) {
    Outcome outcome = after("kill -KILL $launcher", run(stack, "exec"));
    document(outcome).is("failed", "launcher-killed");
    assertThat(outcome.out()).contains("left 0");
  }

  @ParameterizedTest
  @EnumSource(names = {"OMPI4", "MPICH5"})
  void aLaunchersCrashIsNotARanks(LabStack stack) {
    Document report = document(after("kill -SEGV $launcher", run(stack, "exec")));
    report.is("failed", "launcher-crashed");
    assertThat(report.json().toString()).doesNotContain("segmentation-fault");
  }

  @ParameterizedTest
  @CsvSource({"OMPI4, exec", "OMPI4, command", "MPICH5, exec"})
  void aKilledRankIsNotBlamedOnItsLastWords(LabStack stack, String start) {
    Document report = document(after("kill -KILL $rank", run(stack, start)));
    report.is("failed", "killed-by-sigkill");
    assertThat(report.json().path("summary").asText()).startsWith("A rank was killed");
  }

  /** Rank 1 prints an error, and then ends in this way while rank 0 waits for it. */
  private static Document javaRank(Lab lab, String weft, String end) {
    return document(
        lab.run(
            """
            cd $TMPDIR; export XDG_CACHE_HOME=$PWD
            cat >End.java <<'END'
            void main() {
              dev.weft.mpi.Mpi.run(world -> {
                world.barrier();
                if (world.rank() == 1) {
                  System.err.println("ERROR: step 3 did not converge");
                  String pid = Long.toString(ProcessHandle.current().pid());
                  %s;
                }
                Thread.sleep(60_000);
              });
            }
            END
            %s End.java >&2; cat report
            """
                .formatted(end, weft.replace("weft run", "weft run -n 2 --report report"))));
  }

  @ParameterizedTest
  @ValueSource(strings = {"builtin", "IMPI", "srun"})
  void aKillIsTheCauseOnlyWhereNoRankEndedBeforeIt(String launcher) {
    Lab lab = launcher.equals("srun") ? Lab.slurm(1) : Lab.hosts(1);
    String weft =
        switch (launcher) {
          case "builtin" -> "weft run --engine builtin --";
          case "srun" -> "salloc -Q -n2 " + MPICH5.with() + " weft run --launcher srun --";
          default -> IMPI.with() + " weft run --";
        };
    String kill = "new ProcessBuilder(\"kill\", \"-9\", pid).start().waitFor()";
    javaRank(lab, weft, kill).is("failed", "killed-by-sigkill");
    assertThat(
            javaRank(lab, weft, "Runtime.getRuntime().halt(1)")
                .json()
                .at("/findings/0/id")
                .asText())
        .isIn("application-failed", "job-exit-status");
  }

  @ParameterizedTest
  @EnumSource(names = {"OMPI4", "MPICH5"})
  void aClosedPipeIsNamedAsTheCause(LabStack stack) {
    Outcome outcome =
        Lab.hosts(1)
            .run(
                "%s weft run -n 2 --timeout 60 --report $TMPDIR/report -- yes | head -1; cat $TMPDIR/report"
                    .formatted(stack.with()));
    document(outcome).is("failed", "job-output-closed");
  }

  @Test
  void aRanksOwnCrashIsStillTheProgramsFault() {
    assertThat(document(after("kill -SEGV $rank", run(OMPI4, "exec"))).json().toString())
        .contains("segmentation-fault")
        .doesNotContain("launcher-crashed");
  }
}
