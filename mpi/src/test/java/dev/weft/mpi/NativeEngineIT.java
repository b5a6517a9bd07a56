package dev.weft.mpi;

import static dev.weft.mpi.Commands.inLab;
import static dev.weft.mpi.Commands.mpirun;
import static dev.weft.mpi.Commands.output;
import static dev.weft.mpi.Commands.rank;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.lab.Lab;
import dev.weft.lab.LabStack;
import dev.weft.lab.Outcome;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class NativeEngineIT {
  private static final String MISMATCH = "weft: launcher and library do not match";
  private static final String SHORT_JOB = rank("Limits signals");

  @ParameterizedTest
  @CsvSource({
    "OMPI4, '', ''",
    "OMPI5, '', ''",
    "MPICH4, '', ''",
    "IMPI, '', ''",
    "MPICH4, WEFT_SAFEGUARDS=messages, '-hosts node1,node2'"
  })
  void aJavaRankAndACRankShareAJob(
      LabStack stack, String variables, String hosts, @TempDir Path folder) {
    Path source = Lab.CHECKOUT.resolve("mpi/src/test/c/partner.c");
    Path partner = folder.resolve("partner");
    String job = mpirun(stack, variables, 1) + hosts + " " + rank("Partner") + " : -n 1 " + partner;
    assertThat(output(inLab("compile %s %s %s && %s".formatted(stack, source, partner, job))))
        .contains("Java has [2, 9, 42] and the sum 3.75", "C has the sum 1.75 and 8 from Java");
  }

  @Test
  void aShortBroadcastShowsNoEarlierDataWhereCountsAreNotChecked() {
    String job = mpirun(LabStack.OMPI4, "WEFT_SAFEGUARDS=messages", 2) + rank("Limits unchecked");
    assertThat(output(inLab(job))).contains("kept");
  }

  @ParameterizedTest
  @CsvSource({
    "MPICH4, UCX_HANDLE_ERRORS=bt",
    "IMPI, FI_PROVIDER=psm3 PSM3_HAL=sockets PSM3_BACKTRACE=1 UCX_HANDLE_ERRORS=bt"
  })
  void theJvmKeepsItsSignalHandlers(LabStack stack, String variables) {
    assertThat(output(inLab(mpirun(stack, variables, 2) + SHORT_JOB))).contains("kept");
  }

  @ParameterizedTest
  @CsvSource({
    "MPICH5, ompi5/lib/libmpi.so.40, Open MPI 5",
    "OMPI5, mpich5/lib/libmpi.so.12, MPICH 5",
    "OMPI4, ompi3/lib/libmpi.so.40, Open MPI 3",
    "MPICH5, impi/lib/libmpi.so.12, Intel MPI"
  })
  void anotherMpisLibraryIsRefused(LabStack stack, String library, String name) {
    Outcome outcome =
        inLab(mpirun(stack, "WEFT_MPI_LIBRARY=$LAB_STACKS/" + library, 2) + SHORT_JOB);
    assertThat(outcome.status()).isNotZero();
    assertThat(outcome.err()).contains(MISMATCH, name);
  }

  @Test
  void srunWorksWithTheRightPmiAndIsRefusedWithout() {
    String srun = LabStack.MPICH5.with() + " srun -N2 --mpi=";
    Outcome outcome =
        Lab.slurm(2).run(srun + "pmi2 " + SHORT_JOB + "; " + srun + "none " + SHORT_JOB);
    assertThat(outcome.out()).as(outcome.toString()).isEqualTo("kept\n");
    assertThat(outcome.err()).contains(MISMATCH + ": SLURM_STEP_NUM_TASKS=2");
  }

  @ParameterizedTest
  @CsvSource({
    "WEFT_ENGINE=builtin, engine builtin cannot run: a site's launcher",
    "WEFT_MPI_LIBRARY=/no/libmpi.so, /no/libmpi.so: cannot open",
    "WEFT_MPI_LIBRARY=libc.so.6, it has no MPI_Init_thread"
  })
  void aRankThatCannotStartSaysWhy(String variable, String reason) {
    Outcome outcome = inLab(mpirun(LabStack.MPICH4, variable, 2) + SHORT_JOB);
    assertThat(outcome.status()).isNotZero();
    assertThat(outcome.err()).contains("weft: cannot start MPI", reason);
  }

  @ParameterizedTest
  @CsvSource({
    "OMPI5, throw, 1, failed: java.io.IOException: no such input",
    "MPICH5, throw, 1, failed: java.io.IOException: no such input",
    "MPICH4, abort, 7, aborted the job with status 7"
  })
  void aFaultEndsTheJobAndNamesTheRank(LabStack stack, String fault, int status, String words) {
    Outcome outcome = inLab(mpirun(stack, "", 2) + rank("Faults " + fault));
    assertThat(outcome.status()).as(outcome.toString()).isEqualTo(status);
    assertThat(outcome.err()).contains("weft: rank 1 of 2 " + words);
  }

  @ParameterizedTest
  @EnumSource
  void aRankThatExitsWithZeroFailsTheJobAfterItsOwnHooks(LabStack stack) {
    Outcome outcome = inLab(mpirun(stack, "", 2) + rank("Faults exit"));
    assertThat(outcome.status()).as(outcome.toString()).isNotZero();
    assertThat(outcome.err()).contains("weft: rank 1 of 2 exited inside Mpi.run");
    assertThat(outcome.out()).contains("saved");
  }

  @Test
  void soDoesAnExitOnAVirtualThread() {
    Outcome outcome = inLab(mpirun(LabStack.MPICH5, "", 2) + rank("Faults exit-virtual"));
    assertThat(outcome.status()).as(outcome.toString()).isEqualTo(1);
    assertThat(outcome.err()).contains("weft: rank 1 of 2 exited inside Mpi.run");
  }
}
