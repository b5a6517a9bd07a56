package dev.weft.cli;

import static dev.weft.cli.Checked.Program.compiled;
import static dev.weft.cli.Checked.Program.javaBuiltIn;
import static dev.weft.lab.LabStack.MPICH4;
import static dev.weft.lab.LabStack.MPICH5;
import static dev.weft.lab.LabStack.OMPI4;

import dev.weft.cli.Checked.Program;
import dev.weft.lab.Lab;
import dev.weft.lab.LabStack;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code weft run --check} on calls that do not fit together. */
class CheckMisuseIT {
  private static Program misuse(LabStack stack) {
    return compiled(stack, "misuse.c", "");
  }

  private static void hasTheSurvivableFaults(Program program) {
    program
        .run("survivable")
        .is(
            "degraded",
            "check-type-mismatch",
            "check-collective-arguments",
            "check-send-buffer-changed",
            "check-buffer-in-use",
            "check-datatype-overlaps",
            "check-access-conflict",
            "check-access-mismatch",
            "check-handle-leak",
            "check-reduction-operator",
            "check-message-lost",
            "check-active-request-freed")
        .blames("check-type-mismatch", "MPI_Send", "struct_send")
        .blames("check-type-mismatch", "MPI_Recv", "struct_receive")
        .blames("check-collective-arguments", "MPI_Allreduce", "operator")
        .blames("check-collective-arguments", "MPI_Bcast", "bcast")
        .blames("check-send-buffer-changed", "MPI_Issend", "changed")
        .blames("check-send-buffer-changed", "MPI_Iallreduce", "contribution")
        .blames("check-send-buffer-changed", "MPI_Put", "conflict")
        .blames("check-buffer-in-use", "MPI_Irecv", "column")
        .blames("check-buffer-in-use", "MPI_Sendrecv", "row")
        .blames("check-datatype-overlaps", "MPI_Sendrecv", "folded")
        .blames("check-access-conflict", "MPI_Put", "conflict")
        .blames("check-access-mismatch", "MPI_Get", "get")
        .blames("check-reduction-operator", "MPI_Allreduce", "undefined")
        .blames("check-handle-leak", "MPI_Comm_group", "group")
        .blames("check-message-lost", "MPI_Send", "unreceived")
        .blames("check-active-request-freed", "MPI_Irecv", "abandoned")
        .says("Not checked: potential deadlocks after");
  }

  @Test
  void faultsThatMpiLetsThroughAreFoundOnBothSides() {
    hasTheSurvivableFaults(misuse(OMPI4));
  }

  @Tag("slow")
  @ParameterizedTest
  @EnumSource(names = {"OMPI5", "MPICH4", "IMPI"})
  void otherStacksShowTheSame(LabStack stack) {
    hasTheSurvivableFaults(misuse(stack));
  }

  @Tag("slow")
  @Test
  void theStandardAbiShowsTheSame() {
    hasTheSurvivableFaults(compiled(MPICH5, "misuse.c", "-DMPI_ABI"));
  }

  @Test
  void aDeadlockThatBufferingHidesAndEarlyMismatchesAreFound() {
    misuse(OMPI4)
        .run("unsafe")
        .is(
            "degraded",
            "check-potential-deadlock",
            "check-type-mismatch",
            "check-collective-arguments")
        .blames("check-potential-deadlock", "MPI_Send", "unsafe")
        .blames("check-potential-deadlock", "MPI_Recv", "unsafe_receive")
        .blames("check-type-mismatch", "MPI_Send", "early_send")
        .blames("check-type-mismatch", "MPI_Recv", "early_receive")
        .blames("check-collective-arguments", "MPI_Gatherv", "gatherv")
        .says("0 -> 1 -> 0");
  }

  @Test
  void javaRanksAreComparedTooAndKnownFindingsAreLeftOut() {
    Program plain = javaBuiltIn();
    String known = "echo 'check-message-lost Cases.misuse # known' >$TMPDIR/known";
    new Program(
            plain.source(), known, "", plain.options() + " --suppress $TMPDIR/known", plain.file())
        .run("misuse")
        .is("degraded", "check-potential-deadlock", "check-suppressed")
        .blames("check-potential-deadlock", "send", "unsafe")
        .says("1 finding left out");
  }

  @Test
  void aReceiveThatIsTooShortIsShownWithItsSend() {
    misuse(MPICH4)
        .run("truncated")
        .blames("check-message-truncated", "MPI_Send", "long")
        .blames("check-message-truncated", "MPI_Recv", "short")
        .says("sends 4 x MPI_INT", "receives 3 x MPI_INT");
  }

  @Test
  void theArgumentOnWhichMpiAbortsIsNamed() {
    misuse(OMPI4)
        .run("bad_rank")
        .is("failed", "check-bad-argument", "check-cut-short")
        .blames("check-bad-argument", "MPI_Send", "bad_rank")
        .says("a rank that does not exist (2) as argument 4");
  }

  @Test
  void oneSidedCallsAreHeldToTheirEpochAndToTheTargetsUnit() {
    misuse(MPICH4)
        .run("epochs")
        .blames("check-outside-epoch", "MPI_Put", "no_epoch")
        .blames("check-outside-window", "MPI_Put", "beyond")
        .blames("check-outside-window", "MPI_Win_create", "window")
        .blames("check-epoch-open", "MPI_Win_fence", "no_precede")
        .says("writes bytes 36 to 43 of rank 1");
  }

  @Tag("slow")
  @Test
  void aDeadlockInAFenceIsProvenThoughThereIsAnIdleThread() {
    misuse(MPICH4)
        .run("fence")
        .is("failed", "check-deadlock")
        .blames("check-deadlock", "MPI_Win_fence", "fence");
  }

  @Test
  void pythonIsJudgedAtItsOwnLines() {
    Lab.require(Lab.here().run("/usr/bin/python3 -c 'import mpi4py'").status() == 0, "mpi4py");
    new Program("misuse.py", "true", OMPI4.with(), "", "/usr/bin/python3")
        .run(Checked.PROGRAMS + "/misuse.py")
        .is("failed", "check-deadlock", "check-collective-arguments")
        .blames("check-deadlock", "MPI_Mprobe", "ring")
        .blames("check-collective-arguments", "MPI_Bcast", "bcast");
  }

  @Tag("slow")
  @Test
  void ranksThatPollForEachOtherAreShownButNotEnded() {
    misuse(MPICH4)
        .run(Lab.hosts(1), "-n 2 --timeout 50s", "polling")
        .blames("check-timed-out", "MPI_Test", "polling")
        .says("No rank has completed an MPI call for 30 s", "waiting in a cycle: 0 -> 1 -> 0");
  }
}
