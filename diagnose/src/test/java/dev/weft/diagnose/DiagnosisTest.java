package dev.weft.diagnose;

import static dev.weft.diagnose.Reports.KILLED;
import static dev.weft.diagnose.Reports.ids;
import static dev.weft.diagnose.Reports.on;
import static dev.weft.diagnose.Reports.openibWarning;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiagnosisTest {
  private static final String ABORT =
      "application called MPI_Abort(MPI_COMM_WORLD, 1) - process 0\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'' | UNDECIDED",
        "mpirun -np 1 ./app | HARMLESS",
        "#SBATCH --nodes=1 | HARMLESS",
        "mpirun -H n1,n2 ./app | UNDECIDED",
        "mpirun -H n1,n2 --mca pml ucx ./app | HARMLESS",
        "[n1:04242] select: component ucx selected | HARMLESS",
        "mpirun -H n1,n2 --mca pml ob1 ./app | DEGRADED"
      })
  void theSameWarningIsJudgedByWhatStandsAroundIt(String context, Verdict verdict) {
    Report report = on(context + "\n" + openibWarning("n1"));

    assertThat(report.verdict()).isEqualTo(verdict);
    assertThat(ids(report.findings())).contains("openib-init-failed");
  }

  @Test
  void twoHostsThatSpeakMakeAJobOfSeveralNodes() {
    Report report = on("export OMPI_MCA_pml=ob1\n" + openibWarning("n1") + openibWarning("n2"));

    assertThat(report.nodes()).isEqualTo(2);
    assertThat(report.verdict()).isEqualTo(Verdict.DEGRADED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"^uct,ofi | ^uct,ofi,openib", "openib,vader,self | vader,self"})
  void aSuggestedListKeepsWhatTheCurrentOneDoes(String current, String suggested) {
    Report report = on("mpirun -np 1 --mca btl " + current + " ./app\n" + openibWarning("n1"));

    assertThat(report.findings())
        .filteredOn(finding -> finding.id().equals("openib-init-failed"))
        .flatExtracting(Finding::fixes)
        .anySatisfy(fix -> assertThat(fix.env()).containsEntry("OMPI_MCA_btl", suggested));
  }

  @Test
  void theProcessesThatOpenMpiFoldedAreCounted() {
    Report report =
        on(
            openibWarning("n1")
                + "[n1:04242] 127 more processes have sent help message"
                + " help-mpi-btl-openib.txt / error in device init\n"
                + "[n1:04242] Set MCA parameter \"orte_base_help_aggregate\" to 0 to see all help"
                + " / error messages\n");

    assertThat(report.findings()).singleElement().extracting(Finding::count).isEqualTo(128L);
  }

  @Test
  void aWarningIsNotBlamedForTheDeathThatFollowsIt() {
    Report report = on(openibWarning("n1") + "ERROR: the time step is negative\n" + ABORT + KILLED);

    Finding cause = report.findings().getFirst();
    assertThat(ids(report.findings())).containsExactly("application-failed", "openib-init-failed");
    assertThat(cause.evidence().getFirst().text()).isEqualTo("ERROR: the time step is negative");
    assertThat(cause.evidence().getFirst().line()).isEqualTo(7);
    assertThat(ids(cause.consequences())).contains("mpi-abort", "killed-by-sigkill");
  }

  @Test
  void theApplicationsErrorIsFoundInAnotherFileOfTheJob() {
    Report report = on(ABORT, "step 1\nError: the mesh has no cells\n");

    assertThat(ids(report.findings())).containsExactly("application-failed");
  }

  @Test
  void withoutAnErrorTheLastWordsAreQuoted() {
    Report report = on("step 1\nthe mesh has no cells\n" + ABORT);

    assertThat(report.findings().getFirst().id()).isEqualTo("mpi-abort");
    assertThat(report.findings().getFirst().evidence().getLast().text()).endsWith("no cells");
  }

  @Test
  void theRankThatCrashedLeadsThoseThatWereCleanedUp() {
    Report report =
        on("=   KILLED BY SIGNAL: 9 (Killed)\n\n===\n=   KILLED BY SIGNAL: 7 (Bus error)\n");

    assertThat(ids(report.findings())).containsExactly("bus-error");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "open(mesh.dat) failed",
        "the job hangs after step 3",
        "[n1:04242] dial.c:12 Error: the dial fell off",
        "Warning: the MPI buffer is getting long"
      })
  void unknownTroubleBesideAHarmlessMessageIsNoAllClear(String trouble) {
    Report report =
        on("mpirun -np 1 ./app\n" + openibWarning("n1") + trouble + "\nstep 1\nstep 2\nstep 3\n");

    assertThat(report.verdict()).isEqualTo(Verdict.UNDECIDED);
    assertThat(report.findings().getFirst().evidence().getFirst().text()).isEqualTo(trouble);
  }

  @Test
  void theWordsThatPeopleWriteAroundALogAreNotItsErrors() {
    String post =
        "It runs, but my colleague failed to see why. I tried:\n- error: none with -np 1\n";

    Report report = on(post + "mpirun -np 1 ./app\n" + openibWarning("n1"));

    assertThat(ids(report.findings())).containsExactly("openib-init-failed");
  }

  @Test
  void goodNewsThatSpeaksOfErrorsIsClean() {
    Report report =
        on(
            """
            Solution Validates: avg error less than 1.000000e-13 on all three arrays
            Error: 2.5e-09
            max error = 0.0001
            100% tests passed, 0 tests failed out of 12
            Errors: 0
            """);

    assertThat(report.findings()).isEmpty();
    assertThat(report.verdict()).isEqualTo(Verdict.CLEAN);
  }
}
