package dev.weft.diagnose;

import static dev.weft.diagnose.Reports.KILLED;
import static dev.weft.diagnose.Reports.ids;
import static dev.weft.diagnose.Reports.on;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which message leads, and with which advice, where no rule knows the cause. */
class UnknownCausesTest {
  private static final String ABORT =
      "application called MPI_Abort(MPI_COMM_WORLD, 1) - process 0\n";
  private static final String SEGFAULT =
      "mpirun noticed that process rank 1 with PID 7 on node n1 exited on signal 11 (Segmentation fault).\n";

  private static Finding cause(String text) {
    return on(text).findings().getFirst();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ORTE has lost communication with a remote daemon.",
        "*** The MPI_Comm_rank() function was called after MPI_FINALIZE was invoked.",
        "[n1:04242] pml_ucx.c:309  Error: Failed to create UCP worker"
      })
  void aSpecificErrorLeadsTheSymptomThatARuleKnows(String symptom) {
    String error = "dial.c:7 UCX  ERROR dial_open() failed: Permission denied";

    assertThat(cause(error + "\n" + symptom + "\n").evidence().getFirst().text()).isEqualTo(error);
  }

  @Test
  void whatIsPrintedAfterACrashDoesNotLead() {
    assertThat(cause(SEGFAULT + "dial.c:7 UCX  ERROR the dial fell off\n").id())
        .isEqualTo("segmentation-fault");
  }

  @Test
  void theEarlierTimeStampLeadsWhateverTheOrderOfTheLines() {
    String text =
        """
        2024-03-01T12:00:09 dial.c:7 UCX  ERROR the second dial fell off
        2024-03-01T12:00:01 knob.c:9 UCX  ERROR the knob is stuck
        """;

    assertThat(cause(text + ABORT).evidence().getFirst().text()).contains("knob");
  }

  @Test
  void theReasonLineIsQuotedAndAnotherRanksLineIsNot() {
    String text = "3: ERROR: in read_mesh\n5: step 7\n3:   cell 12 has no faces\n";

    assertThat(cause(text + ABORT).evidence().getFirst().text())
        .contains("in read_mesh", "cell 12 has no faces")
        .doesNotContain("step 7");
  }

  @Test
  void theKillAfterATimeLimitIsNotBlamedOnMemory() {
    Report report =
        on("step 9\n" + KILLED + "=>> PBS: job killed: walltime 3642 exceeded limit 3600\n");

    assertThat(ids(report.findings())).doesNotContain("killed-by-sigkill");
    assertThat(report.findings().getFirst().fixes().getFirst().text()).contains("time");
  }

  @Test
  void aWordIsNotTakenForAHost() {
    assertThat(cause("srun: error: Unable to turn the dial\n").hosts()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "dial.c:7 UCX  ERROR dial() failed: Too many open files | ulimit -n",
        "dial.c:7 UCX  ERROR ibv_dial() failed: Cannot allocate memory | ulimit -l",
        "n1:4:5 [0] dial.cc:9 NCCL WARN dial to socket 10.0.0.2 failed | NCCL_SOCKET_IFNAME",
        "ERROR: cannot write restart.dat: Disk quota exceeded | quota",
        "ERROR: the cutoff is too long. Please set rcut below 4. | set rcut below 4"
      })
  void theFirstFixComesFromTheLayerTheErrnoOrTheMessage(String error, String fix) {
    assertThat(cause(error + "\n" + ABORT).fixes().getFirst().toString()).contains(fix);
  }

  @Test
  void aBadInputFileIsNoCaseForDoctor() {
    assertThat(cause("ERROR: unknown keyword 'tmep' in line 4\n" + ABORT).fixes().toString())
        .contains("input")
        .doesNotContain("weft doctor");
  }
}
