package dev.weft.commands.report;

import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.host.RdmaAdapter;
import dev.weft.diagnose.host.RdmaPort;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An RDMA port or a network interface that could carry a job's messages.
 *
 * @param name {@code mlx5_0:1}, {@code eno1}
 * @param gigabits its rating; null where that is unknown or, as on a virtual link, made up
 */
public record HostAdapter(String name, String kind, boolean up, @Nullable Double gigabits) {
  /** Every RDMA port, then the interfaces that have an address. */
  static List<HostAdapter> on(Host host) {
    List<HostAdapter> adapters = new ArrayList<>();
    for (RdmaAdapter adapter : RdmaAdapter.ofAnyFabricOn(host)) {
      adapter.ports().forEach(port -> adapters.add(of(adapter, port)));
    }
    host.all(NetInterface.class).stream()
        .filter(one -> one.kind() != NetInterface.Kind.LOOPBACK && !one.hostOnly())
        .filter(one -> one.addresses().stream().anyMatch(address -> !address.startsWith("fe80:")))
        .forEach(one -> adapters.add(of(one)));
    return adapters;
  }

  private static HostAdapter of(RdmaAdapter adapter, RdmaPort port) {
    RdmaPort.Rate rate = port.rate();
    String kind = port.linkLayer() == RdmaPort.LinkLayer.INFINIBAND ? "InfiniBand" : "RDMA";
    return new HostAdapter(
        adapter.nameOf(port),
        adapter.software() ? "software RDMA" : kind,
        port.active(),
        rate == null || adapter.software() || !port.active() ? null : rate.gigabits());
  }

  private static HostAdapter of(NetInterface link) {
    String kind =
        switch (link.kind()) {
          case PHYSICAL -> "Ethernet";
          case IPOIB -> "IPoIB";
          case BRIDGE -> "bridge";
          case VIRTUAL, LOOPBACK -> "virtual";
        };
    Integer megabits = link.claimedMegabits();
    boolean real =
        link.kind() == NetInterface.Kind.PHYSICAL || link.kind() == NetInterface.Kind.IPOIB;
    return new HostAdapter(
        link.name(), kind, link.up(), real && megabits != null ? megabits / 1e3 : null);
  }

  /** A route names an RDMA adapter with or without its port. */
  boolean isAmong(List<String> devices) {
    return devices.contains(name) || devices.contains(name.split(":", 2)[0]);
  }
}
