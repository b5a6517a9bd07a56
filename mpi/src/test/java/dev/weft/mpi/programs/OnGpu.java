package dev.weft.mpi.programs;

import dev.weft.mpi.Mpi;
import java.util.List;

/** Runs the {@link GpuCases}, which need a CUDA driver. An argument is a pattern for them. */
public final class OnGpu {
  private OnGpu() {}

  public static void main(String[] arguments) {
    Mpi.run(
        world -> {
          Conformance.run(world, List.of(GpuCases.class), arguments);
          if (world.rank() == 0) {
            System.out.println(
                "conforms on a GPU: " + Mpi.engine() + ", aware=" + Mpi.isGpuAware());
          }
        });
  }
}
