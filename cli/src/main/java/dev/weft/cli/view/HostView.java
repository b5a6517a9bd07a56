package dev.weft.cli.view;

import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.host.ByteSize;
import dev.weft.diagnose.host.Container;
import dev.weft.diagnose.host.CpuAndMemory;
import dev.weft.diagnose.host.DevShm;
import dev.weft.diagnose.host.KernelRdmaDevices;
import dev.weft.diagnose.host.Limit;
import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.host.OperatingSystem;
import dev.weft.diagnose.host.PciAdapter;
import dev.weft.diagnose.host.PciGpu;
import dev.weft.diagnose.host.Privileges;
import dev.weft.diagnose.host.PtraceScope;
import dev.weft.diagnose.host.RdmaAdapter;
import dev.weft.diagnose.host.RdmaPort;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The sections about the host: the machine, its adapters and its interfaces. */
final class HostView {
  private static final int MOST_INTERFACES = 12;

  private final LabeledSections sheet;
  private final Host host;

  HostView(LabeledSections sheet, Host host) {
    this.sheet = sheet;
    this.host = host;
  }

  void write(int hosts) {
    sheet.heading("Host " + host.name() + (hosts > 1 ? ", the first of " + hosts : ""));
    machine();
    sheet.heading("RDMA adapters");
    adapters();
    sheet.heading("Interfaces");
    interfaces();
  }

  private void machine() {
    String container =
        host.find(Container.class)
            .map(found -> "in a container (" + found.runtime() + ")")
            .orElse(null);
    host.find(OperatingSystem.class)
        .ifPresent(
            system -> sheet.parts("system", system.name(), "kernel " + system.kernel(), container));
    host.find(CpuAndMemory.class)
        .ifPresent(
            machine ->
                sheet.parts(
                    "machine",
                    machine.cpus() + " CPUs",
                    machine.cpuModel(),
                    ByteSize.format(machine.memoryBytes()),
                    machine.numaNodes() > 1 ? machine.numaNodes() + " NUMA nodes" : null));
    host.all(PciGpu.class).stream()
        .collect(Collectors.groupingBy(PciGpu::model, TreeMap::new, Collectors.counting()))
        .forEach((model, count) -> sheet.row("GPUs", count + " x " + model));
    boolean exempt = host.find(Privileges.class).filter(Privileges::locksAnyMemory).isPresent();
    sheet.parts(
        "limits",
        Limit.on(host, Limit.Resource.LOCKED_MEMORY)
            .map(
                limit ->
                    "locked memory "
                        + limit.amount()
                        + (exempt && limit.soft() != Limit.UNLIMITED
                            ? " (this user is exempt)"
                            : ""))
            .orElse(null),
        Limit.on(host, Limit.Resource.OPEN_FILES)
            .map(limit -> "open files " + limit.amount())
            .orElse(null),
        host.find(PtraceScope.class).map(scope -> "ptrace scope " + scope.level()).orElse(null));
    host.find(DevShm.class).ifPresent(shm -> sheet.row("/dev/shm", shm.source().text()));
  }

  private void adapters() {
    List<RdmaAdapter> adapters = RdmaAdapter.on(host);
    List<PciAdapter> spare = new ArrayList<>(host.all(PciAdapter.class));
    for (RdmaAdapter adapter : adapters) {
      Optional<PciAdapter> card =
          host.all(PciAdapter.class).stream()
              .filter(one -> one.address().equals(adapter.pciAddress()))
              .findFirst();
      card.ifPresent(spare::remove);
      sheet.parts(
          adapter.name(),
          card.map(PciAdapter::model).orElse(adapter.software() ? "software device" : "adapter"),
          adapter.firmware() == null ? null : "firmware " + adapter.firmware(),
          card.map(HostView::pcie).orElse(null),
          card.map(PciAdapter::numaNode).map(node -> "NUMA node " + node).orElse(null));
      adapter.ports().forEach(this::port);
    }
    spare.forEach(
        card -> sheet.parts(card.address(), card.source().text(), "no RDMA device", pcie(card)));
    if (adapters.isEmpty() && spare.isEmpty()) {
      sheet.line(2, host.find(KernelRdmaDevices.class).isPresent() ? "none" : "unknown");
    }
  }

  private void port(RdmaPort port) {
    sheet.parts(
        "  port " + port.number(),
        port.state().name().toLowerCase(Locale.ROOT),
        port.active() ? port.rate() : port.physicalState(),
        switch (port.linkLayer()) {
          case INFINIBAND -> "InfiniBand";
          case ETHERNET ->
              "Ethernet"
                  + (port.netdevs().isEmpty() ? "" : " on " + String.join(" ", port.netdevs()));
          case UNKNOWN -> null;
        },
        port.errors().entrySet().stream().map(Object::toString).collect(Collectors.joining(" ")));
  }

  private static @Nullable String pcie(PciAdapter card) {
    if (card.link() == null) {
      return null;
    }
    return "PCIe "
        + card.link()
        + (card.bestLink() == null || card.link().equals(card.bestLink())
            ? ""
            : " of " + card.bestLink());
  }

  /** A host of containers has hundreds of interfaces, of which only those with an address count. */
  private void interfaces() {
    List<NetInterface> all = host.all(NetInterface.class);
    List<NetInterface> shown =
        all.stream()
            .filter(one -> one.kind() != NetInterface.Kind.VIRTUAL || address(one) != null)
            .sorted(Comparator.comparing(one -> address(one) == null))
            .limit(MOST_INTERFACES)
            .toList();
    for (NetInterface one : shown) {
      Integer megabits = one.claimedMegabits();
      sheet.parts(
          one.name(),
          address(one),
          one.kind() == NetInterface.Kind.IPOIB
              ? "IP over InfiniBand"
              : one.kind().name().toLowerCase(Locale.ROOT),
          one.up() ? null : "down",
          one.mtu() == null ? null : "MTU " + one.mtu(),
          megabits == null ? null : "claims " + new RdmaPort.Rate(megabits / 1000.0, null, null));
    }
    if (shown.size() < all.size()) {
      sheet.line(2, "and " + (all.size() - shown.size()) + " more, which --format json lists");
    }
  }

  private static @Nullable String address(NetInterface one) {
    return one.addresses().stream()
        .filter(address -> !address.startsWith("fe80:"))
        .findFirst()
        .orElse(null);
  }
}
