package dev.weft.diagnose.stack.libfabric;

import dev.weft.diagnose.facts.HostFact;
import dev.weft.diagnose.host.GpuPlatform;
import dev.weft.diagnose.report.Evidence;
import java.util.List;

/** The platforms whose functions libfabric's file names, as it does if it was built for them. */
public record FabricGpuCode(List<GpuPlatform> platforms, Evidence source) implements HostFact {
  public FabricGpuCode {
    platforms = List.copyOf(platforms);
  }
}
