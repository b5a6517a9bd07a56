package dev.weft.diagnose.host;

import dev.weft.diagnose.facts.HostFact;
import dev.weft.diagnose.report.Evidence;
import java.util.List;

/**
 * The RDMA cards that lie nearest to one GPU.
 *
 * @param gpu its PCI address
 * @param adapters the PCI addresses of all that are equally near
 */
public record GpuNeighbors(String gpu, List<String> adapters, Distance distance, Evidence source)
    implements HostFact {
  public GpuNeighbors {
    adapters = List.copyOf(adapters);
  }

  /** The least that they share, from the nearest. The names are stored in snapshots. */
  public enum Distance {
    SWITCH,
    HOST_BRIDGE,
    NUMA_NODE,
    HOST
  }
}
