package dev.weft.diagnose.host;

import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.report.Evidence;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The adapters of Slingshot and Aries. They do RDMA through libfabric alone, and so do not appear
 * under {@code /sys/class/infiniband}.
 */
final class CrayAdapters {
  private CrayAdapters() {}

  /** Those that a provider offers, and the cards whose link is up. Each has one active port. */
  static List<RdmaAdapter> activeOn(Host host) {
    Map<String, RdmaAdapter> byName = new TreeMap<>();
    List<PciAdapter> cards =
        host.all(PciAdapter.class).stream().filter(card -> card.model().equals("Cassini")).toList();
    for (int i = 0; i < cards.size(); i++) {
      String name = "cxi" + i;
      if (interfaceOf(name, host).filter(NetInterface::up).isPresent()) {
        byName.put(name, adapter(name, "cxi", host, cards.get(i).source()));
      }
    }
    for (AdapterListing listing : host.all(AdapterListing.class)) {
      for (AdapterListing.Listed one : listing.adaptersWithoutVerbs()) {
        byName.put(one.name(), adapter(one.name(), one.driver(), host, listing.source()));
      }
    }
    return List.copyOf(byName.values());
  }

  private static RdmaAdapter adapter(String name, String driver, Host host, Evidence source) {
    RdmaPort.Rate rate =
        interfaceOf(name, host)
            .map(NetInterface::claimedMegabits)
            .map(megabits -> new RdmaPort.Rate(megabits / 1e3, null, null))
            .orElse(null);
    RdmaPort port =
        new RdmaPort(
            1,
            RdmaPort.State.ACTIVE,
            null,
            rate,
            RdmaPort.LinkLayer.UNKNOWN,
            null,
            null,
            Map.of(),
            source);
    return new RdmaAdapter(name, driver, null, null, null, null, List.of(port), source);
  }

  /** HPE's systems name the Ethernet side of {@code cxi0} {@code hsn0}. */
  private static Optional<NetInterface> interfaceOf(String adapter, Host host) {
    return host.all(NetInterface.class).stream()
        .filter(link -> link.name().equals(adapter.replace("cxi", "hsn")))
        .findFirst();
  }
}
