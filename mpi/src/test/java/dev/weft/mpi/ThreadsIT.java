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
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ThreadsIT {
  @ParameterizedTest
  @CsvSource({"1, MULTIPLE", "2, SERIALIZED", "3, MULTIPLE"})
  void threadsShareTheBuiltinEngine(int ranks, ThreadLevel level) {
    assertThat(output(here(launcher(ranks) + rank("Threads " + level + " 8")))).isEqualTo("kept\n");
  }

  @Tag("slow")
  @ParameterizedTest
  @EnumSource
  void threadsShareEveryStack(LabStack stack) {
    assertThat(output(inLab(mpirun(stack, "", 2) + rank("Threads MULTIPLE 4")))).contains("kept");
  }

  /** Long enough for C2, whose reorderings the short runs never meet. */
  @Tag("slow")
  @Test
  void threadsAndSharedWindowsWithstandALongRun() {
    String program = rank("", "Threads MULTIPLE 400");
    assertThat(output(here(launcher(2) + program))).isEqualTo("kept\n");
    assertThat(output(inLab(mpirun(LabStack.OMPI4, "", 2) + program))).contains("kept");
  }
}
