package dev.weft.mpi.engine;

/** Which operations of an engine take addresses in a GPU's memory. The others get a copy. */
public interface GpuSupport {
  GpuSupport NONE = new GpuSupport() {};

  /** Whether the MPI is aware of GPUs at all. */
  default boolean isAware() {
    return false;
  }

  /** Sends and receives, blocking or not. */
  default boolean takesMessages() {
    return false;
  }

  /** This operation, if it blocks. Its buffers need not be set yet. */
  default boolean takes(Collective collective) {
    return false;
  }
}
