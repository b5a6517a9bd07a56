package dev.weft.diagnose.host.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.facts.HostFact;
import dev.weft.diagnose.facts.MpiIdentity;
import dev.weft.diagnose.facts.NodeCount;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.facts.Version;
import dev.weft.diagnose.host.GpuDriver;
import dev.weft.diagnose.host.GpuPlatform;
import dev.weft.diagnose.host.RdmaAdapter;
import dev.weft.diagnose.host.RdmaPort;
import dev.weft.diagnose.host.Software;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.stack.GpuBufferSupport;
import dev.weft.diagnose.stack.GpuBufferSupport.State;
import dev.weft.diagnose.stack.MpiVariables;
import dev.weft.diagnose.stack.openmpi.OmpiComponents;
import dev.weft.diagnose.stack.registry.GpuPrediction;
import dev.weft.diagnose.stack.ucx.UcxTransports;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GpuPredictionTest {
  private static final Evidence SEEN = Evidence.of("test", "text");

  private static Map<String, String> variable(String assignment) {
    return assignment == null
        ? Map.of()
        : Map.of(assignment.split("=", 2)[0], assignment.split("=", 2)[1]);
  }

  private static GpuBufferSupport layer(
      Facts facts, GpuPlatform platform, String setting, HostFact built) {
    Host host =
        new Host("n1", List.of(new GpuDriver(platform, null, null, false, false, SEEN), built));
    Facts settings =
        Facts.of(
            MpiVariables.settingsIn(variable(setting), Setting.Origin.ENVIRONMENT, "environment"));
    return GpuPrediction.on(host, facts.and(settings)).getFirst();
  }

  private static Facts mpi(String name, String version) {
    return Facts.NONE.and(
        new MpiIdentity(name, Version.parse(version), MpiIdentity.Certainty.STATED, SEEN));
  }

  @ParameterizedTest
  @CsvSource({
    "Cray MPICH, 8.1, ROCM, , , OFF, MPICH_GPU_SUPPORT_ENABLED=1",
    "Cray MPICH, 8.1, CUDA, , MPICH_GPU_SUPPORT_ENABLED=1, ON,",
    "Intel MPI, 2021.17, CUDA, , I_MPI_OFFLOAD=0, OFF, I_MPI_OFFLOAD=1",
    "Intel MPI, 2021.17, ROCM, , , ABSENT,",
    "MVAPICH, 2.3.7, CUDA, --enable-cuda, , OFF, MV2_USE_CUDA=1",
    "MPICH, 4.2, ROCM, --with-hip=/opt/rocm, , ON,",
    "MPICH, 4.2, CUDA, --with-cuda=/usr, MPIR_CVAR_ENABLE_GPU=0, OFF, MPIR_CVAR_ENABLE_GPU=1",
    "MPICH, 4.2, CUDA, --with-cuda=no, , ABSENT,",
    "MPICH, 4.2, CUDA, --with-hip, , UNKNOWN,"
  })
  void theBuildAndOneVariableDecideInTheMpichFamily(
      String name,
      String version,
      GpuPlatform platform,
      String configure,
      String setting,
      State state,
      String enable) {
    GpuBufferSupport layer =
        layer(
            mpi(name, version),
            platform,
            setting,
            new Software(name, Version.parse(version), configure, SEEN));
    assertThat(layer.state()).isEqualTo(state);
    assertThat(layer.enable()).isEqualTo(variable(enable));
  }

  @ParameterizedTest
  @CsvSource({
    "CUDA, cuda, , ON,",
    "ROCM, rocm, , ON,",
    "ROCM, cuda, , ABSENT,",
    "CUDA, cuda, OMPI_MCA_opal_cuda_support=0, OFF, OMPI_MCA_opal_cuda_support=1",
    "CUDA, cuda, OMPI_MCA_accelerator=null, OFF, OMPI_MCA_accelerator=cuda"
  })
  void openMpiNeedsItsAccelerator(
      GpuPlatform platform, String listed, String setting, State state, String enable) {
    OmpiComponents components =
        new OmpiComponents(Map.of("accelerator", List.of("null", listed)), true, SEEN);
    GpuBufferSupport layer = layer(mpi("Open MPI", "5.0"), platform, setting, components);
    assertThat(layer.state()).isEqualTo(state);
    assertThat(layer.enable()).isEqualTo(variable(enable));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "cuda_copy | | ON |",
        "tcp | | ABSENT |",
        "cuda_copy | UCX_TLS=^cuda_ipc | ON |",
        "cuda_copy | UCX_TLS=rc,sm | OFF | UCX_TLS=rc,sm,cuda",
        "cuda_copy | UCX_TLS=^tcp,cuda | OFF | UCX_TLS=^tcp",
        "cuda_copy | UCX_TLS=^cuda | OFF | UCX_TLS=all"
      })
  void theFixForUcxKeepsTheRestOfItsList(
      String listed, String setting, State state, String enable) {
    UcxTransports ucx =
        new UcxTransports(List.of(new UcxTransports.Transport(listed, null)), List.of(), SEEN);
    GpuBufferSupport layer = layer(Facts.NONE, GpuPlatform.CUDA, setting, ucx);
    assertThat(layer.state()).isEqualTo(state);
    assertThat(layer.enable()).isEqualTo(variable(enable));
  }

  @ParameterizedTest
  @CsvSource({"2, , 1", "2, nvidia_peermem, 0", "1, , 0"})
  void aFabricThatCannotReachTheGpusMattersBetweenHosts(int nodes, String module, int findings) {
    RdmaPort port =
        new RdmaPort(
            1,
            RdmaPort.State.ACTIVE,
            null,
            null,
            RdmaPort.LinkLayer.INFINIBAND,
            null,
            null,
            Map.of(),
            SEEN);
    Host host =
        new Host(
            "n1",
            List.of(
                new GpuDriver(GpuPlatform.CUDA, null, module, false, false, SEEN),
                new RdmaAdapter("mlx5_0", null, null, null, null, null, List.of(port), SEEN)));
    assertThat(new GpuDirectCheck().inspect(host, Facts.NONE.and(new NodeCount(nodes, SEEN))))
        .extracting(Detection::rule)
        .hasSize(findings);
  }
}
