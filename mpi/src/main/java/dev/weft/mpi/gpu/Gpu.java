package dev.weft.mpi.gpu;

import dev.weft.mpi.MpiException;
import dev.weft.mpi.engine.LaunchOrigin;
import java.util.HashMap;
import java.util.Map;

/** One GPU, by its primary context: the one that CUDA's runtime, and so most libraries, use too. */
public final class Gpu {
  private static final Map<Integer, Gpu> OPEN = new HashMap<>();

  private final long context;

  private Gpu(int ordinal) {
    context = Cuda.DEVICE_PRIMARY_CTX_RETAIN.get(Cuda.DEVICE_GET.getInt(ordinal, 0), 0);
  }

  /**
   * The ranks of a host take its visible GPUs in turn.
   *
   * @throws MpiException if there is no driver or no GPU
   */
  public static Gpu ofThisRank() {
    return numbered(new LaunchOrigin(System.getenv()).localRank() % count());
  }

  /** Starts the driver, and gives the number of GPUs, which is not 0. */
  static int count() {
    Cuda.load();
    try {
      Cuda.INIT.call(0);
    } catch (MpiException e) {
      throw new MpiException("no GPU: " + e.getMessage());
    }
    int count = Cuda.DEVICE_GET_COUNT.getInt(0, 0);
    if (count == 0) {
      throw new MpiException("no GPU: the CUDA driver shows none");
    }
    return count;
  }

  static synchronized Gpu numbered(int ordinal) {
    return OPEN.computeIfAbsent(ordinal, Gpu::new);
  }

  /** An MPI calls the driver in this thread's context. One that the program has chosen stays. */
  public void ensureContext() {
    if (Cuda.CTX_GET_CURRENT.get(0, 0) == 0) {
      Cuda.CTX_SET_CURRENT.call(context);
    }
  }

  /** Makes calls of the driver on this GPU, and leaves the thread's own context as it was. */
  void run(Runnable calls) {
    Cuda.CTX_PUSH_CURRENT.call(context);
    try {
      calls.run();
    } finally {
      Cuda.CTX_POP_CURRENT.get(0, 0);
    }
  }
}
