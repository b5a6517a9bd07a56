package dev.weft.mpi;

import static dev.weft.mpi.Commands.here;
import static dev.weft.mpi.Commands.inLab;
import static dev.weft.mpi.Commands.launcher;
import static dev.weft.mpi.Commands.mpirun;
import static dev.weft.mpi.Commands.output;
import static dev.weft.mpi.Commands.rank;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.lab.LabStack;
import dev.weft.lab.Outcome;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConformanceIT {
  private static final String SUITE = rank("Conformance");

  @Test
  void aProgramWithNoLauncherIsAJobOfOne() {
    assertThat(output(here(SUITE))).isEqualTo("conforms: builtin, 1 ranks\n");
  }

  @Tag("slow")
  @Test
  void theBuiltinEngineConformsOnFarMoreRanksThanCores() {
    theBuiltinEngineConforms(16);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 5})
  void theBuiltinEngineConforms(int ranks) {
    assertThat(output(here(launcher(ranks) + SUITE)))
        .isEqualTo("conforms: builtin, " + ranks + " ranks\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "WEFT_ALLGATHER=tree WEFT_ALLREDUCE=ring WEFT_ALLTOALL=pairwise WEFT_ALLTOALLV=pairwise"
            + " WEFT_BCAST=linear WEFT_EAGER_LIMIT=16384 WEFT_SINGLE_COPY=1",
        "WEFT_ALLGATHER=direct WEFT_ALLREDUCE=doubling WEFT_ALLTOALL=linear WEFT_ALLTOALLV=linear"
            + " WEFT_BCAST=binomial WEFT_EAGER_LIMIT=64 WEFT_SINGLE_COPY=0"
      })
  void everyAlgorithmAndProtocolConforms(String settings) {
    assertThat(output(here(settings + " " + launcher(5) + rank("SettingsInEffect"))).lines())
        .containsExactly(settings.split(" "));
  }

  /** Beyond eight ranks, the length also chooses the algorithm of allgather. */
  @ParameterizedTest
  @ValueSource(strings = {"WEFT_ALLGATHER=auto", "WEFT_ALLGATHER=direct"})
  void nineRanksOfTheBuiltinEngineFindThatTheirCountsDiffer(String setting) {
    String job = launcher(9) + rank("SettingsInEffect anAllgatherWithCountsThatDifferIsAnError");
    assertThat(output(here(setting + " " + job)).lines())
        .contains(setting, "WEFT_ALLREDUCE=auto", "WEFT_ALLTOALL=auto", "WEFT_ALLTOALLV=auto");
  }

  @ParameterizedTest
  @EnumSource
  void everyStackConforms(LabStack stack) {
    assertThat(output(inLab(mpirun(stack, "", 2) + SUITE))).contains("conforms: native, 2 ranks");
  }

  @Tag("slow")
  @ParameterizedTest
  @EnumSource
  void everyStackConformsOnThreeRanks(LabStack stack) {
    assertThat(output(inLab(mpirun(stack, "", 3) + SUITE))).contains("conforms: native, 3 ranks");
  }

  @ParameterizedTest
  @EnumSource(names = {"MPICH5", "IMPI"})
  void theStandardAbiConforms(LabStack stack) {
    String library =
        "WEFT_VERBOSE=1 WEFT_MPI_LIBRARY=$LAB_STACKS/" + stack + "/lib/libmpi_abi.so.1";
    Outcome outcome = inLab(mpirun(stack, library, 2) + SUITE);
    assertThat(output(outcome)).contains("conforms: native, 2 ranks");
    assertThat(outcome.err()).contains("ABI STANDARD");
  }

  @ParameterizedTest
  @EnumSource(names = {"OMPI4", "MPICH4"})
  void aJobConformsAcrossTwoHosts(LabStack stack) {
    // Debian turns off the one component that serves windows over TCP in Open MPI 4.
    String hosts =
        stack.name().startsWith("OMPI")
            ? "-H node1,node2 --mca btl tcp,self --mca btl_tcp_if_include fast0 "
                + (stack == LabStack.OMPI4 ? "--mca osc sm,pt2pt " : "")
            : "-hosts node1,node2 ";
    String job = mpirun(stack, "UCX_NET_DEVICES=fast0", 2) + hosts + SUITE;
    // Over TCP, MPICH 4.0 can hang in MPI_Finalize, also in C (pmodels/mpich#6596).
    String script = stack == LabStack.MPICH4 ? "grep -m1 conforms <(" + job + ")" : job;
    assertThat(output(inLab(script))).contains("conforms: native, 2 ranks");
  }

  @Tag("slow")
  @ParameterizedTest
  @EnumSource(
      names = {"OMPI4", "MPICH4"},
      mode = EnumSource.Mode.EXCLUDE)
  void soDoesAJobOnEachOtherStack(LabStack stack) {
    aJobConformsAcrossTwoHosts(stack);
  }

  /** The other tests run the serial collector, under which arrays are copied. */
  @ParameterizedTest
  @EnumSource(names = {"OMPI4", "IMPI"})
  void pinnedArraysConform(LabStack stack) {
    String suite = SUITE.replace("UseSerialGC", "UseG1GC");
    assertThat(output(inLab(mpirun(stack, "", 2) + suite))).contains("conforms: native, 2 ranks");
  }

  @ParameterizedTest
  @EnumSource(names = {"MPICH5", "MVAPICH"})
  void aReceiveFromAnySourceFindsAMessageFromAnotherHost(LabStack stack) {
    String cases =
        rank("Conformance 'aReceiveFromAnySource.*|aShortMessage.*|aLongerMessageIsAnErrorThat.*'");
    String hosts = "-hosts node1,node2 ";
    assertThat(output(inLab(mpirun(stack, "UCX_NET_DEVICES=fast0", 2) + hosts + cases)))
        .contains("conforms: native, 2 ranks");
  }

  @ParameterizedTest
  @CsvSource({"MPICH5, irecv", "MVAPICH, irecv", "MPICH5, listener", "MVAPICH, listener"})
  void aMessageThatArrivesAsSuchAReceiveIsPostedIsNotLost(LabStack stack, String receiver) {
    String job = mpirun(stack, "UCX_NET_DEVICES=fast0", 2) + "-hosts node1,node2 ";
    assertThat(output(inLab(job + rank("WildcardRace " + receiver)))).contains("none lost");
  }

  @Test
  void randomProgramsGiveTheSameResultsOnBothEngines() {
    String programs = rank("RandomProgram 1 6");
    String expected = output(inLab(mpirun(LabStack.OMPI4, "", 4) + programs));
    assertThat(expected.lines()).hasSize(6);
    assertThat(output(here(launcher(4) + programs))).isEqualTo(expected);
    assertThat(output(here("WEFT_EAGER_BACKLOG=0 " + launcher(4) + programs))).isEqualTo(expected);
  }
}
