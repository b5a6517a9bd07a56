package dev.weft.cli;

import static dev.weft.cli.Verdicts.document;
import static dev.weft.cli.Verdicts.documents;
import static dev.weft.lab.LabStack.MPICH4;
import static dev.weft.lab.LabStack.OMPI4;
import static dev.weft.lab.LabStack.OMPI5;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.weft.cli.Verdicts.Document;
import dev.weft.lab.Lab;
import dev.weft.lab.Outcome;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The commands on the lab's mock of the CUDA driver, whose times mean nothing. */
class GpuCommandsIT {
  private static final String SWITCH = "OMPI_MCA_opal_cuda_support";
  private static final String AWARE = " " + SWITCH + "=1 ";
  private static final String QUICK = " --memory gpu --sizes 4K --launches 1 --step-time 0.01s ";

  private static Outcome onOneHost(String script) {
    return Lab.hosts(1).run("fake-gpu && " + script);
  }

  private static Outcome onTwoHosts(String script) {
    return Lab.hosts(2).run("fake-gpu && agent node2 fake-gpu && " + script);
  }

  @Test
  void doctorSurvivesTheCrashAndVerifiesTheSettingThatEndsIt() {
    Outcome outcome =
        onOneHost(
            """
            mkdir $TMPDIR/here && cd $TMPDIR/here && ulimit -c unlimited
            %s weft doctor --fix --format json --save ../facts
            weft doctor --snapshot ../facts --format json
            weft info --snapshot ../facts --format json
            test -z "$(ls)"
            """
                .formatted(OMPI5.with()));
    assertThat(outcome.status()).as("%s", outcome).isZero();
    List<Document> reports = documents(outcome);
    reports.get(0).is("degraded", "gpu-probe-failed");
    reports.get(1).is("degraded", "gpu-probe-failed");
    JsonNode live = reports.getFirst().json();
    assertThat(live.at("/gpuProbe/outcome").asText()).isEqualTo("crashed");
    assertThat(live.at("/repair/env/" + SWITCH).asText()).isEqualTo("1");
    assertThat(live.at("/repair/gpuProbe/outcome").asText()).isEqualTo("intact");
    assertThat(reports.get(2).json().at("/gpuSupport/0/state").asText()).isEqualTo("off");
  }

  @Tag("slow")
  @Test
  void doctorProvesAnAwareMpiBetweenHosts() {
    Outcome outcome =
        onTwoHosts(
            OMPI5.with()
                + " weft doctor --hosts node1,node2 --via tcp:fast0 --format json --with"
                + AWARE);
    assertThat(document(outcome).json().path("gpuProbe").toString())
        .isEqualTo("{\"outcome\":\"intact\",\"aware\":true,\"hosts\":[\"node1\",\"node2\"]}");
  }

  @Test
  void benchChecksEveryKernelOnBothWays() {
    String kernels = "latency bibandwidth exchange bcast reduce allreduce allgather alltoallv";
    Document run =
        document(onOneHost(OMPI5.with() + AWARE + "weft bench --format json " + kernels + QUICK));
    assertThat(run.json().path("findings").findValuesAsText("id"))
        .doesNotContain("bench-gpu-copied");
    assertThat(BenchIT.results(run))
        .hasSize(8)
        .allSatisfy(
            result ->
                assertThat(result.path("throughHost").asDouble())
                    .isPositive()
                    .isNotEqualTo(result.path("median").asDouble()));
  }

  @Tag("slow")
  @Test
  void benchSaysWhenItCopiedForAnUnawareMpi() {
    Outcome outcome = onTwoHosts(MPICH4.with() + " weft bench latency --hosts node1,node2" + QUICK);
    assertThat(outcome.out()).contains("bench-gpu-copied", "2 ranks, GPU memory", "through host");
  }

  @Tag("slow")
  @Test
  void compareShowsTheCopyBesideEachArm() {
    Outcome outcome = onOneHost(OMPI5.with() + " weft compare latency --try" + AWARE + QUICK);
    assertThat(outcome.out())
        .contains("GPU memory; lower is better", "through host")
        .doesNotContain("inert");
  }

  @Test
  void aMissingGpuIsOneLine() {
    Outcome outcome =
        onOneHost("MOCK_CUDA_GPUS=0 " + OMPI4.with() + " weft tune latency --memory gpu");
    assertThat(outcome.status()).as("%s", outcome).isEqualTo(2);
    assertThat(outcome.err().lines())
        .containsExactly(
            "weft: --memory gpu: node1 has no GPU: cuInit failed: CUDA_ERROR_NO_DEVICE");
  }

  @Tag("slow")
  @Test
  void theShimReadsNoGpuMemory() {
    Outcome outcome =
        onOneHost(
            """
            compile ompi5 %s/cli/src/test/c/gpu.c $TMPDIR/gpu -l:libcuda.so.1 -L$(mock-cuda $TMPDIR/lib; echo $TMPDIR/lib) &&
            %s weft run --check -n 2 -- $TMPDIR/gpu && %2$s weft profile -n 2 -- $TMPDIR/gpu
            """
                .formatted(Lab.CHECKOUT, OMPI5.with() + AWARE));
    assertThat(outcome.status()).as("%s", outcome).isZero();
    assertThat(outcome.out().lines()).containsExactly("the sum is 41", "the sum is 41");
  }
}
