package dev.weft.diagnose;

import static dev.weft.diagnose.Reports.ids;
import static dev.weft.diagnose.Reports.on;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.diagnose.ending.JobState;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.JobEnding;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How a job ended, whether or not the text says why. */
class EndingsTest {
  private static final String STEPS = "t 1 e 0.25 p 3.5\nt 2 e 0.50 p 3.1\nt 3 e 0.75 p 3.0\n";
  private static final String LONG = STEPS.repeat(12_000);
  private static final String BANNER = "LAMMPS (2 Aug 2023)\n";
  private static final String CLOSING = "Total wall time: 0:00:09\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "STOP 1",
        "ERROR STOP 3",
        "Terminated",
        "Killed",
        "job.sh: line 9: 4242 Aborted                 ./solver",
        "thread 'main' panicked at src/main.rs:4:5:",
        "Exception in thread \"main\" java.lang.IllegalStateException: no mesh",
        "terminate called after throwing an instance of 'int'",
        "Execution halted",
        "solver fatal error occurred in module scf",
        "Apid 42: OOM killer terminated this process.",
        "Exited with exit code 1.",
        "Aborted by PBS Server\nJob exceeded its walltime limit.",
        "=>> PBS: job killed: walltime 3642 exceeded limit 3600",
        "State: FAILED (exit code 2)",
        "Command exited with non-zero status 3"
      })
  void aDeathIsSeenEvenIfTheScriptGoesOn(String death) {
    Report report = on(STEPS + death + "\ndone\nexit 0\n");

    assertThat(report.ending()).isEqualTo(JobEnding.DIED);
    assertThat(report.verdict()).isEqualTo(Verdict.FAILED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "srun: error: n3: task 7: Exited with exit code 2",
        "nid001234: rank 7 exited with code 2",
        "weft: rank 7 of 8 (pid 81) exited with status 2"
      })
  void aNoticeOfAnExitDoesNotHideTheErrorAboveIt(String notice) {
    Report report = on(STEPS + "error: cannot open mesh.dat\n" + notice + "\n");

    assertThat(report.findings().getFirst().id()).isEqualTo("application-failed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "LAMMPS (2 Aug 2023) | Total wall time: 0:00:09",
        ":-) GROMACS - gmx mdrun, 2022.5 (-: | Finished mdrun on rank 0",
        "Program PWSCF v.7.2 starts on 1Mar2024 | JOB DONE.",
        "PROGRAM STARTED AT 2024-03-01 | PROGRAM ENDED AT 2024-03-01",
        "Ntasks in X 4 | wrf: SUCCESS COMPLETE WRF",
        "AMReX (24.03) initialized | AMReX (24.03) finalized"
      })
  void anApplicationHasFinishedOnlyWithItsClosingLine(String banner, String closing) {
    for (String steps : List.of(STEPS, LONG)) {
      Report whole = on(steps + banner + "\n" + steps + closing + "\n" + steps);
      Report cut = on(steps + banner + "\n" + steps + "Job done.\n");

      assertThat(whole.ending()).isEqualTo(JobEnding.FINISHED);
      assertThat(whole.verdict()).isEqualTo(Verdict.CLEAN);
      assertThat(cut.ending()).isEqualTo(JobEnding.STOPPED);
      assertThat(ids(cut.findings())).containsExactly("output-breaks-off");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"Job done.", "Run finished: Fri Mar 1", "Program ended at 12:00"})
  void aScriptsOwnWordIsNoNormalEnd(String echo) {
    assertThat(on(STEPS + echo + "\n").ending()).isEqualTo(JobEnding.UNKNOWN);
  }

  @Test
  void aProgramWithAHeaderThatEndsAmongItsStepsHasStopped() {
    String header =
        IntStream.range(1, 30)
            .mapToObj(n -> "p".repeat(n) + " = 1\n")
            .collect(Collectors.joining());
    String steps = "step 7 energy 0.25\n".repeat(50);

    assertThat(on(header + steps).ending()).isEqualTo(JobEnding.STOPPED);
    assertThat(on(header + steps + "mean 0.25\n").ending()).isEqualTo(JobEnding.UNKNOWN);
    assertThat(on("step 400 of 1000\n").ending()).isEqualTo(JobEnding.STOPPED);
    assertThat(on(header + "step 50 of 50\n".repeat(50)).ending()).isEqualTo(JobEnding.UNKNOWN);
  }

  @Test
  void theLastOfManyRunsCounts() {
    String runs = (BANNER + STEPS.repeat(100) + CLOSING).repeat(200);

    assertThat(on(runs + LONG).ending()).isEqualTo(JobEnding.FINISHED);
    assertThat(on(runs + BANNER + LONG).ending()).isEqualTo(JobEnding.STOPPED);
  }

  @ParameterizedTest
  @CsvSource({
    "t 4 e 1.0, STOPPED",
    "t 4 e =, STOPPED",
    "t 4 e 1.00 p 2.9, UNKNOWN",
    "bye, UNKNOWN"
  })
  void aCutLineIsToldFromAPasteWithNoLastLineBreak(String last, JobEnding ending) {
    assertThat(on(STEPS + last).ending()).isEqualTo(ending);
  }

  @Test
  void aNormalEndOutweighsAnUnknownWarning() {
    String warning = "[n1:04242] dial: could not turn the dial";

    Report finished = on(BANNER + warning + "\n" + STEPS + CLOSING);

    assertThat(finished.verdict()).isEqualTo(Verdict.HARMLESS);
    assertThat(finished.findings().getFirst().evidence().getFirst().text()).isEqualTo(warning);
    assertThat(on(warning + "\n" + STEPS).verdict()).isEqualTo(Verdict.UNDECIDED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Error estimate: 2.2e-7",
        "ITER   RESIDUAL   ERROR   TIME",
        "Number of hanging node constraints: 12",
        "Standard error: /scratch/job.e4242",
        "relative ERROR = 0.003",
        "Particles stuck   = 0",
        "NORMAL TERMINATION"
      })
  void aNumericalErrorIsNoAlarm(String line) {
    assertThat(on(STEPS + line + "\n").verdict()).isEqualTo(Verdict.CLEAN);
  }

  @Test
  void unknownTroubleIsFoundBehindAFloodOfGoodNews() {
    String good = "Error: 2.5e-09\n".repeat(40_000);

    Report report = on(good + "Error: the dial fell off\n" + good);

    assertThat(report.verdict()).isEqualTo(Verdict.UNDECIDED);
    assertThat(report.findings().getFirst().evidence().getFirst().line()).isEqualTo(40_001);
  }

  @Test
  void aWorldOfOneRankManyTimesIsNotOneJob() {
    String alone = "I am rank 0 of 1\n";

    assertThat(on(alone.repeat(4)).verdict()).isEqualTo(Verdict.FAILED);
    assertThat(on((alone + STEPS.repeat(100)).repeat(4)).verdict()).isEqualTo(Verdict.CLEAN);
  }

  @Test
  void aScriptsStatusOfZeroDoesNotCloseARunButTheLaunchersDoes() {
    assertThat(with(JobState.Kind.EXITED_ZERO, STEPS).ending()).isEqualTo(JobEnding.FINISHED);
    assertThat(with(JobState.Kind.EXITED_ZERO, BANNER).ending()).isEqualTo(JobEnding.STOPPED);
    assertThat(with(JobState.Kind.EXITED_ZERO, "STOP 1\n").verdict().exitStatus()).isNotZero();
    assertThat(with(JobState.Kind.SUCCEEDED, BANNER).verdict()).isEqualTo(Verdict.CLEAN);
  }

  private static Report with(JobState.Kind state, String text) {
    Facts known = Facts.NONE.and(new JobState(state, Evidence.of("test", "exit status 0")));
    return Diagnosis.of(known, List.of(Logs.of("job.out", text)), List.of());
  }
}
