package dev.weft.ranks.probe;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.MpiException;
import dev.weft.mpi.Op;
import dev.weft.ranks.record.RankLifecycle;
import org.jspecify.annotations.Nullable;

/** Whether this rank can use a GPU. */
public final class GpuPresence {
  /** From a rank that has a GPU: whether its MPI is {@code aware} of it. */
  public static final String FOUND = "gpu";

  /** From a rank that has none: the {@code reason}. */
  public static final String MISSING = "nogpu";

  private final @Nullable String lack;

  private GpuPresence(@Nullable String lack) {
    this.lack = lack;
  }

  /** Before MPI starts, since UCX chooses its paths by the GPU that it finds then. */
  public static GpuPresence find() {
    try (MpiBuffer _ = MpiBuffer.allocateOnGpu(Datatype.BYTE, 1)) {
      return new GpuPresence(null);
    } catch (MpiException e) {
      return new GpuPresence(String.valueOf(e.getMessage()).replaceFirst("^\\S+: ", ""));
    }
  }

  /** Prints this rank's record, and says whether all ranks have a GPU. Every rank must call it. */
  public boolean report(Communicator world) {
    if (lack == null) {
      RankLifecycle.record(FOUND, world).with("aware", Mpi.isGpuAware()).print();
    } else {
      RankLifecycle.record(MISSING, world).with("reason", lack).print();
    }
    return world.allreduce(lack == null ? 0 : 1, Op.MAX) == 0;
  }
}
