package dev.weft.diagnose.host;

import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.facts.HostFact;
import dev.weft.diagnose.report.Evidence;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An RDMA device that the kernel knows. Null is what the source did not show.
 *
 * @param name {@code mlx5_0}
 * @param driver the name behind {@code device/driver}, such as {@code mlx5_core}; software devices
 *     have none
 * @param vendorId the PCI id; {@link VerbsDevices} has the one that verbs reports
 * @param partId the PCI device id, which is also the verbs part id
 * @param pciAddress finds its {@link PciAdapter}, which has the PCIe link and the NUMA node
 */
public record RdmaAdapter(
    String name,
    @Nullable String driver,
    @Nullable String firmware,
    @Nullable Integer vendorId,
    @Nullable Integer partId,
    @Nullable String pciAddress,
    List<RdmaPort> ports,
    Evidence source)
    implements HostFact {
  public RdmaAdapter {
    ports = List.copyOf(ports);
  }

  /** The host's adapters, each once although several tools may have described it. */
  public static List<RdmaAdapter> on(Host host) {
    Map<String, RdmaAdapter> byName = new LinkedHashMap<>();
    for (RdmaAdapter adapter : host.all(RdmaAdapter.class)) {
      byName.merge(adapter.name, adapter, (earlier, later) -> later.completedBy(earlier));
    }
    return List.copyOf(byName.values());
  }

  /** Those, and the adapters of fabrics that the kernel's RDMA layer does not know. */
  public static List<RdmaAdapter> ofAnyFabricOn(Host host) {
    return Stream.concat(on(host).stream(), CrayAdapters.activeOn(host).stream()).toList();
  }

  public boolean active() {
    return ports.stream().anyMatch(RdmaPort::active);
  }

  /** Whether the kernel emulates it over a network interface: Soft-RoCE or Soft-iWARP. */
  public boolean software() {
    return pciAddress == null && (name.startsWith("rxe") || name.startsWith("siw"));
  }

  /** The port as UCX and Open MPI name it: {@code mlx5_0:1}. */
  public String nameOf(RdmaPort port) {
    return name + ":" + port.number();
  }

  private RdmaAdapter completedBy(RdmaAdapter other) {
    Map<Integer, RdmaPort> merged = new TreeMap<>();
    Stream.concat(ports.stream(), other.ports.stream())
        .forEach(port -> merged.merge(port.number(), port, RdmaPort::completedBy));
    return new RdmaAdapter(
        name,
        driver == null ? other.driver : driver,
        firmware == null ? other.firmware : firmware,
        vendorId == null ? other.vendorId : vendorId,
        partId == null ? other.partId : partId,
        pciAddress == null ? other.pciAddress : pciAddress,
        List.copyOf(merged.values()),
        source);
  }
}
