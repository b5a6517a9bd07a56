package dev.weft.diagnose.host.check;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.host.GpuDriver;
import dev.weft.diagnose.host.RdmaAdapter;
import java.util.List;

/** Finds the hosts whose RDMA adapters cannot reach their GPUs. */
final class GpuDirectCheck implements HostCheck {
  @Override
  public List<Detection> inspect(Host host, Facts job) {
    boolean hasFabric =
        RdmaAdapter.on(host).stream().anyMatch(one -> one.active() && !one.software());
    return host.all(GpuDriver.class).stream()
        .filter(driver -> hasFabric && job.nodes().orElse(1) > 1 && !driver.allowsRdma())
        .map(driver -> Detection.of("gpu-direct-unavailable", driver.source()))
        .toList();
  }
}
