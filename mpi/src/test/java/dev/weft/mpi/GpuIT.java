package dev.weft.mpi;

import static dev.weft.mpi.Commands.QUICK;
import static dev.weft.mpi.Commands.inLab;
import static dev.weft.mpi.Commands.launcher;
import static dev.weft.mpi.Commands.mpirun;
import static dev.weft.mpi.Commands.output;
import static dev.weft.mpi.Commands.rank;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.lab.LabStack;
import dev.weft.lab.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Against the lab's mock of the CUDA driver. */
class GpuIT {
  private static final String GPUS = "fake-gpu && agent node2 fake-gpu && ";

  /** conda's Open MPI is built for CUDA, and has it turned off. */
  private static final String AWARE = "OMPI_MCA_opal_cuda_support=1";

  @ParameterizedTest
  @CsvSource({
    "OMPI5, '', true",
    "OMPI5, '-H node1,node2 --mca btl_tcp_if_include fast0', true",
    "MPICH4, '', false",
    "OMPI4, '-H node1,node2 --mca btl_tcp_if_include fast0 --mca osc sm,pt2pt', false"
  })
  void everyOperationTakesBuffersOnAGpu(LabStack stack, String hosts, boolean aware) {
    String job = mpirun(stack, aware ? AWARE : "", 2) + hosts + " " + rank("OnGpu");
    assertThat(output(inLab(GPUS + job))).contains("conforms on a GPU: native, aware=" + aware);
  }

  @Test
  void theBuiltInEngineCopiesThroughTheHost() {
    assertThat(
            output(
                inLab(GPUS + launcher(2) + rank("OnGpu") + " && " + launcher(2) + rank("MockGpu"))))
        .contains(
            "conforms on a GPU: builtin, aware=false", "rank 1: gpu=1 copied=true allocations=0");
  }

  @Test
  void anAwareMpiGetsTheMemoryItselfAndTheRanksOfAHostTakeItsGpusInTurn() {
    String job = mpirun(LabStack.OMPI5, AWARE, 3) + "-H node1:1,node2:2 " + rank("MockGpu");
    assertThat(output(inLab(GPUS + job)).lines())
        .contains(
            "rank 0: gpu=0 copied=false allocations=0",
            "rank 1: gpu=0 copied=false allocations=0",
            "rank 2: gpu=1 copied=false allocations=0");
  }

  @Test
  void openMpiIsNotBelievedWhereItsUcxHasNoCuda() {
    String ucx = "--mca pml ucx --mca pml_ucx_tls any --mca pml_ucx_devices any ";
    assertThat(output(inLab(GPUS + mpirun(LabStack.OMPI5, AWARE, 2) + ucx + rank("MockGpu"))))
        .contains("rank 0: gpu=0 copied=true");
  }

  @Test
  void anUnawareMpiCrashesOnSuchAnAddress() {
    String rank =
        rank(
            QUICK + " -XX:ErrorFile=/dev/null -XX:-CreateCoredumpOnCrash",
            "OnGpu messagesArrive.*");
    Outcome outcome = inLab(GPUS + mpirun(LabStack.OMPI4, "WEFT_GPU_AWARE=yes", 2) + rank);
    assertThat(outcome.status()).isNotZero();
    assertThat(outcome.out()).contains("SIGSEGV");
  }

  @Test
  void withoutAGpuTheAllocationSaysSo() {
    Outcome outcome = inLab("fake-gpu && MOCK_CUDA_GPUS=0 " + rank("MockGpu"));
    assertThat(outcome.err())
        .contains("MpiBuffer.allocateOnGpu: no GPU: cuInit failed: CUDA_ERROR_NO_DEVICE");
  }
}
