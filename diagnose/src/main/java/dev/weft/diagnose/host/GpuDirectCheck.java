package dev.weft.diagnose.host;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.rules.Sighting;
import java.util.List;

/** Finds the hosts whose RDMA adapters cannot reach their GPUs. */
final class GpuDirectCheck implements HostCheck {
  @Override
  public List<Sighting> inspect(Host host, Facts job) {
    boolean hasFabric =
        RdmaAdapter.on(host).stream().anyMatch(one -> one.active() && !one.software());
    return host.all(GpuDriver.class).stream()
        .filter(driver -> hasFabric && job.nodes().orElse(1) > 1 && !driver.allowsRdma())
        .map(driver -> Sighting.of("gpu-direct-unavailable", driver.source()))
        .toList();
  }
}
