package dev.weft.mpi;

import static dev.weft.mpi.Commands.here;
import static dev.weft.mpi.Commands.inLab;
import static dev.weft.mpi.Commands.launcher;
import static dev.weft.mpi.Commands.mpirun;
import static dev.weft.mpi.Commands.output;
import static dev.weft.mpi.Commands.rank;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.lab.LabStack;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsIT {
  @Tag("slow")
  @Test
  void sharedMemoryKeepsItsBoundAfterAnAlltoallvAmong64Ranks() {
    assertThat(output(here(launcher(64) + rank("Limits shared")))).isEqualTo("kept\n");
  }

  @Test
  void blockingCallsMakeNoGarbage() {
    String program = rank("", "Limits garbage");
    assertThat(output(here(launcher(2) + program))).isEqualTo("kept\n");
    assertThat(output(inLab(mpirun(LabStack.OMPI4, "", 2) + program))).isEqualTo("kept\n");
  }

  @Test
  void allocatedMemoryIgnoresTheHeapLimitAndIsCollected() {
    assertThat(output(here(launcher(1) + rank("-Xmx32m", "Limits dropped")))).isEqualTo("kept\n");
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(ints = {1, 0})
  void messagesOverTwoGibibytesOnTheBuiltinEngine(int singleCopy) {
    String job = "WEFT_SINGLE_COPY=" + singleCopy + " " + launcher(2) + rank("", "Limits huge");
    assertThat(output(here(job))).isEqualTo("kept\n");
  }

  @Tag("slow")
  @ParameterizedTest
  @EnumSource(names = {"OMPI4", "MPICH5"})
  void messagesOverTwoGibibytesOnTheNativeEngine(LabStack stack) {
    assertThat(output(inLab(mpirun(stack, "", 2) + rank("Limits huge")))).isEqualTo("kept\n");
  }
}
