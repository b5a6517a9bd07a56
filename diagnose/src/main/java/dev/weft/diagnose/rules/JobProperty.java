package dev.weft.diagnose.rules;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.host.check.HostProperties;
import java.util.Locale;

/** Something about a job that many rules ask, under {@code sign} in a condition. */
public enum JobProperty {
  DIED(""),
  RAN_ON(""),
  FINISHED(""),
  FATAL(""),
  SLOWED(""),
  SURVIVED(""),
  EXPLAINED(""),
  OWN_ADVICE(""),
  OUTSIDE_SLURM(""),
  LAUNCHER("\\b(?:mpirun|mpiexec|prterun|srun|aprun|jsrun|ibrun|runParallel)\\b"),
  CONTAINER(
      "(?<![\\w.-])(?=\\d*[a-f])[0-9a-f]{12}(?![\\w-])|\\bdocker(?!\\d)|apptainer|singularity"
          + "|podman|kubectl|kubernetes|\\.sif\\b|enroot|shifter|--container-image"),
  GPU("cuda|cuIpc|cuMem|rocm|gpu|nccl|cupy|gdr_?copy|openacc|nvidia-smi|\\bhip[A-Z]"),
  // Open MPI's help on slots lists "SLURM, PBS/Torque, LSF" as examples.
  SLURM("slurm(?!, PBS)|\\bsrun\\b|sbatch|salloc"),
  PBS("\\bPBS(?!/Torque)|\\bqsub\\b|\\btorque\\b(?!, LSF)"),
  LSF("\\bbsub\\b|\\bLS[BF]\\b(?!, etc)|\\bLS[BF]_|blaunch|jsrun"),
  MACOS("\\.dylib|/Users/|homebrew|/Cellar/|darwin|macos|macbook|/var/folders/|\\bOS ?X\\b"),
  RDMA_ADAPTER("\\b(?:mlx[45]_(?:bond_)?\\d|hfi1_\\d|qib\\d|mthca\\d|irdma\\d|bnxt_re\\d|rxe\\d)"),
  UCX_LACKS_RDMA("");

  private final String words;

  JobProperty(String words) {
    this.words = words;
  }

  boolean isIn(String text) {
    return !words.isEmpty() && Patterns.isIn(words, text);
  }

  boolean isIn(Facts facts) {
    return switch (this) {
      case CONTAINER -> HostProperties.container(facts).isPresent();
      case GPU -> HostProperties.gpu(facts).isPresent();
      case RDMA_ADAPTER -> HostProperties.rdmaAdapter(facts).isPresent();
      case UCX_LACKS_RDMA -> HostProperties.ucxLacksRdma(facts).isPresent();
      default -> false;
    };
  }

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
