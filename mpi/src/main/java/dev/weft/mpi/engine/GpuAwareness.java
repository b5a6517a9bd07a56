package dev.weft.mpi.engine;

import org.jspecify.annotations.Nullable;

/** Whether the site's MPI is taken to accept addresses on a GPU. */
public enum GpuAwareness {
  /** As the MPI says. */
  AUTO,
  /** An MPI that does not will crash. */
  YES,
  NO;

  public static final LibraryVariable SETTING =
      LibraryVariable.choice(
          "WEFT_GPU_AWARE", AUTO, "Whether the site's MPI takes addresses on a GPU");

  private static @Nullable GpuAwareness assumed;

  /** For weft's own probe and benchmarks, between operations. Null returns to the setting. */
  public static void assumeForMeasuring(@Nullable GpuAwareness awareness) {
    assumed = awareness;
  }

  /** Null unless one stands in for the setting. */
  public static @Nullable GpuAwareness assumed() {
    return assumed;
  }
}
