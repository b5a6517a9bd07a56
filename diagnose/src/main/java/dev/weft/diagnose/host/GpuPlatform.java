package dev.weft.diagnose.host;

/** The software through which an MPI reaches a maker's GPUs. The names are stored in snapshots. */
public enum GpuPlatform {
  CUDA("CUDA", "cuda"),
  ROCM("ROCm", "rocm");

  private final String title;
  private final String component;

  GpuPlatform(String title, String component) {
    this.title = title;
    this.component = component;
  }

  public String title() {
    return title;
  }

  /** What Open MPI and UCX call their part for it. */
  public String component() {
    return component;
  }
}
