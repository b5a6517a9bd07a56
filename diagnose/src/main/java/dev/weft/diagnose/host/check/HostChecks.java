package dev.weft.diagnose.host.check;

import dev.weft.diagnose.detect.Check;
import java.util.List;

/** Every check of hosts. */
public final class HostChecks {
  private HostChecks() {}

  public static List<Check> all() {
    return List.of(
        new RdmaPathCheck(),
        new LimitsCheck(),
        new LinkCheck(),
        new BridgeCheck(),
        new GpuDirectCheck(),
        new OutlierHostsCheck(),
        new ToolCheck());
  }
}
