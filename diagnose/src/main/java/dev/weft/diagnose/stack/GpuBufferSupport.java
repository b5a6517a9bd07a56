package dev.weft.diagnose.stack;

import dev.weft.diagnose.host.GpuPlatform;
import java.util.Map;

/**
 * Whether an MPI, UCX or libfabric takes buffers on a GPU.
 *
 * @param enable the variables that turn it on; empty unless it is off
 */
public record GpuBufferSupport(
    String name, GpuPlatform platform, State state, String reason, Map<String, String> enable) {
  /** The names are those of {@code weft info}'s JSON. */
  public enum State {
    ON,
    /** A setting can change that, if it was built for them. */
    OFF,
    ABSENT,
    UNKNOWN
  }
}
