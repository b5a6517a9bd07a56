package dev.weft.mpi.libmpi;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.weft.mpi.engine.Collective;
import dev.weft.mpi.engine.GpuAwareness;
import dev.weft.mpi.engine.GpuSupport;
import dev.weft.mpi.os.Libc;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What a CUDA-aware library may be given: nothing that this engine would read in Java. */
final class CudaSupport implements GpuSupport {
  private static final String QUERY = "MPIX_Query_cuda_support";
  private static final String OPEN_MPI_SWITCH = "opal_cuda_support";

  private final NativeEngine engine;

  private CudaSupport(NativeEngine engine) {
    this.engine = engine;
  }

  /** Only after {@code MPI_Init}. */
  static GpuSupport of(NativeEngine engine, GpuAwareness awareness) {
    boolean aware =
        switch (awareness) {
          case YES -> true;
          case NO -> false;
          case AUTO -> isAware(engine.mpi.library(), engine.version(), System.getenv());
        };
    return aware ? new CudaSupport(engine) : NONE;
  }

  private static boolean isAware(Library library, String version, Map<String, String> environment) {
    if (!library.has(QUERY) || Downcall.unchecked(library.function(QUERY), 0, 0) == 0) {
      return false;
    }
    // Before version 5, the answer may tell only how Open MPI was built.
    if (version.matches("(?s)Open MPI v[1-4]\\..*")
        && library.has(OPEN_MPI_SWITCH)
        && Libc.MEMORY.get(JAVA_BYTE, library.symbol(OPEN_MPI_SWITCH)) == 0) {
      return false;
    }
    // Open MPI answers for itself, even where it hands every message to a UCX without CUDA.
    return !OverrunGuard.selectedPml(library).equals("ucx")
        || (isLoaded("libuct_cuda.so") && allowsCuda(environment.getOrDefault("UCX_TLS", "all")));
  }

  /**
   * Whether a list of UCX's transports leaves the one that tells a GPU's memory from the host's.
   */
  static boolean allowsCuda(String transports) {
    List<String> names = List.of(transports.replace("^", "").split(","));
    boolean named = names.contains("cuda") || names.contains("cuda_copy");
    return transports.startsWith("^") ? !named : named || names.contains("all");
  }

  private static boolean isLoaded(String library) {
    try {
      return Files.readString(Path.of("/proc/self/maps"), StandardCharsets.ISO_8859_1)
          .contains(library);
    } catch (IOException _) {
      return false;
    }
  }

  @Override
  public boolean isAware() {
    return true;
  }

  /** A guard beside a library that does not overrun has Java copy short messages. */
  @Override
  public boolean takesMessages() {
    return engine.guard == null || engine.overruns;
  }

  /** Open MPI reduces on the CPU, and copies the operands there only for some functions. */
  @Override
  public boolean takes(Collective c) {
    return switch (c.kind) {
      case BARRIER, NEIGHBOR, SCAN, EXSCAN, REDUCE_SCATTER -> false;
      case REDUCE -> engine.ops.isOwn(c.op, c.type);
      case ALLREDUCE ->
          engine.ops.isOwn(c.op, c.type)
              && (!engine.checksCounts() || c.bytes() > ShortAllreduce.MOST_BYTES);
      case BCAST, GATHER, GATHERV, SCATTER, SCATTERV, ALLGATHER, ALLGATHERV, ALLTOALL, ALLTOALLV ->
          true;
    };
  }
}
