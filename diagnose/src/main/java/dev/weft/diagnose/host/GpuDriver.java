package dev.weft.diagnose.host;

import dev.weft.diagnose.facts.HostFact;
import dev.weft.diagnose.report.Evidence;
import org.jspecify.annotations.Nullable;

/**
 * The kernel's driver for computing on GPUs, and what it offers to RDMA adapters.
 *
 * @param peerMemory the module through which an adapter pins a GPU's memory, if one is loaded
 * @param dmaBuf whether driver and kernel are of the kind that can do that without such a module
 * @param gdrCopy whether the driver of GDRCopy is loaded, which speeds up short messages
 */
public record GpuDriver(
    GpuPlatform platform,
    @Nullable String version,
    @Nullable String peerMemory,
    boolean dmaBuf,
    boolean gdrCopy,
    Evidence source)
    implements HostFact {
  /** Whether anything here lets an adapter reach a GPU's memory. */
  public boolean allowsRdma() {
    return peerMemory != null || dmaBuf;
  }
}
