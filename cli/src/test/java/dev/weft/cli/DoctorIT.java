package dev.weft.cli;

import static dev.weft.cli.Verdicts.document;
import static dev.weft.cli.Verdicts.documents;
import static dev.weft.lab.LabStack.OMPI4;
import static dev.weft.lab.LabStack.OMPI5;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.cli.Verdicts.Document;
import dev.weft.lab.Lab;
import dev.weft.lab.LabStack;
import dev.weft.lab.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code weft doctor} on one host. */
class DoctorIT {
  private static final String DOCTOR = " weft doctor --format json";

  @ParameterizedTest
  @EnumSource
  void observesSharedMemoryOnEveryStack(LabStack stack) {
    Outcome outcome = Lab.hosts(1).run(stack.with() + DOCTOR);
    Document report = document(outcome);
    report.isHealthyOn("shm");
    assertThat(outcome.status()).isZero();
    assertThat(report.json().at("/probe/latency").asDouble()).isPositive();
    assertThat(report.json().at("/probe/bandwidth").asDouble()).isPositive();
  }

  @Test
  void tcpWithinAHostIsDegradedAndASnapshotSaysTheSameElsewhere() {
    Outcome outcome =
        Lab.hosts(1)
            .run(
                """
                %s OMPI_MCA_btl=tcp,self MY_SECRET=hush %s --fix --save $TMPDIR/facts
                %2$s --snapshot $TMPDIR/facts
                ! grep hush $TMPDIR/facts
                """
                    .formatted(OMPI4.with(), DOCTOR));
    assertThat(outcome.status()).as("%s", outcome).isZero();
    assertThat(documents(outcome))
        .hasSize(2)
        .allSatisfy(report -> report.is("degraded", "tcp-within-host"))
        .allSatisfy(report -> assertThat(report.observed()).isEqualTo("tcp lo"));
    assertThat(document(outcome).json().at("/repair/transport/medium").asText()).isEqualTo("shm");
  }

  @Test
  void tcpThatTheUserChoseIsNoFault() {
    document(Lab.hosts(1).run(OMPI5.with() + DOCTOR + " --via tcp")).isHealthyOn("tcp lo");
  }

  @Test
  void anotherVersionOfTheLibraryOnTheLoadersPathIsFailed() {
    Outcome outcome =
        Lab.hosts(1)
            .run(
                "%s ln -s $LAB_STACKS/ompi5/lib/libmpi.so.40 $TMPDIR; %s LD_LIBRARY_PATH=$TMPDIR %s"
                    .formatted(OMPI5.with(), OMPI4.with(), DOCTOR));
    document(outcome).is("failed", "launcher-library-mismatch");
    assertThat(outcome.status()).isEqualTo(1);
  }

  /** Open MPI's own message is often lost on its way to mpirun. */
  @Test
  void aComponentThatIsNotInstalledIsNamed() {
    document(Lab.hosts(1).run(OMPI4.with() + DOCTOR + " --with '--mca btl nonsense'"))
        .is("failed", "setting-no-such-component");
  }

  /** The launcher itself prints this message, so none can be lost. */
  @Test
  void aProbeThatCannotStartIsExplainedByItsOutput() {
    document(Lab.hosts(1).run(OMPI4.with() + DOCTOR + " --with --no-such-flag"))
        .is("failed", "prrte-unknown-option");
  }

  @Test
  void withoutAProbeNothingIsObserved() {
    Document report = document(Lab.hosts(1).run(OMPI4.with() + DOCTOR + " --no-probe"));
    assertThat(report.json().at("/transport/predicted/medium").asText()).isEqualTo("shm");
    assertThat(report.json().at("/transport/observed").isNull()).isTrue();
  }

  @Test
  void withoutAnMpiItSaysSoAndProbesTheBuiltInEngine() {
    Document report =
        document(
            Lab.hosts(1)
                .run(
                    """
                    mkdir $TMPDIR/bin
                    ln -s $(type -P bash readlink dirname weft) $TMPDIR/bin
                    PATH=$TMPDIR/bin weft doctor --format json
                    """));
    report.is("harmless", "mpi-not-found");
    report.isHealthyOn("shm");
  }
}
