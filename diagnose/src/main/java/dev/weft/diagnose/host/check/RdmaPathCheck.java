package dev.weft.diagnose.host.check;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.host.AdapterFamily;
import dev.weft.diagnose.host.KernelRdmaDevices;
import dev.weft.diagnose.host.PciAdapter;
import dev.weft.diagnose.host.RdmaAdapter;
import dev.weft.diagnose.host.RdmaPort;
import dev.weft.diagnose.host.VerbsDevices;
import dev.weft.diagnose.host.VerbsProviders;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.stack.registry.MpiStacks;
import dev.weft.diagnose.stack.ucx.UcxTransports;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Follows the way from a card on the bus to UCX's transports, and names the first gap. */
final class RdmaPathCheck implements HostCheck {
  @Override
  public List<Detection> inspect(Host host, Facts job) {
    if (HostCheck.offTopic(host, job)) {
      return List.of();
    }
    List<RdmaAdapter> adapters = meantForRdma(host);
    List<RdmaAdapter> open = usable(host);
    Optional<Detection> gap;
    if (open.isEmpty()) {
      gap =
          adapters.stream()
              .flatMap(adapter -> RdmaObstacle.of(adapter, host).stream())
              .max(Comparator.comparing(RdmaObstacle::kind))
              .map(RdmaObstacle::detection)
              .or(() -> undrivenCard(host))
              .or(() -> unusedCard(host, job));
    } else {
      gap = idleInfiniBand(host, adapters, open).or(() -> ucx(host, job, open));
    }
    return gap.stream().toList();
  }

  /** The adapters that nothing is known to keep programs from. */
  static List<RdmaAdapter> usable(Host host) {
    return meantForRdma(host).stream()
        .filter(adapter -> RdmaObstacle.of(adapter, host).isEmpty())
        .toList();
  }

  /** An incidental adapter counts once someone has installed what drives it. */
  private static List<RdmaAdapter> meantForRdma(Host host) {
    return RdmaAdapter.on(host).stream()
        .filter(
            adapter ->
                AdapterFamily.of(adapter).filter(AdapterFamily::incidental).isEmpty()
                    || RdmaObstacle.of(adapter, host).isEmpty())
        .toList();
  }

  /** A fabric card of which the kernel has made no RDMA device. */
  private static Optional<Detection> undrivenCard(Host host) {
    List<RdmaAdapter> adapters = RdmaAdapter.on(host);
    Optional<KernelRdmaDevices> kernel = host.find(KernelRdmaDevices.class);
    for (PciAdapter card : host.all(PciAdapter.class)) {
      AdapterFamily family = AdapterFamily.of(card).orElse(null);
      // A card that is bound to vfio-pci belongs to a virtual machine.
      if (!card.fabric() || family == null || "vfio-pci".equals(card.driver())) {
        continue;
      }
      if ("".equals(card.driver())) {
        return Optional.of(
            Detection.of("rdma-no-driver", card.source())
                .with("model", card.model())
                .with("driver", family.driver()));
      }
      if (kernel.isPresent()
          && adapters.stream()
              .noneMatch(
                  adapter ->
                      adapter.pciAddress() == null
                          || card.address().equals(adapter.pciAddress()))) {
        return Optional.of(
            Detection.of("rdma-no-kernel-module", card.source(), kernel.get().source())
                .with("model", card.model())
                .with("module", family.module()));
      }
    }
    return Optional.empty();
  }

  /** A working Ethernet adapter must not hide that the InfiniBand one beside it is out of use. */
  private static Optional<Detection> idleInfiniBand(
      Host host, List<RdmaAdapter> adapters, List<RdmaAdapter> open) {
    if (open.stream()
        .flatMap(adapter -> adapter.ports().stream())
        .anyMatch(port -> port.active() && port.linkLayer() != RdmaPort.LinkLayer.ETHERNET)) {
      return Optional.empty();
    }
    return adapters.stream()
        .filter(
            adapter ->
                adapter.ports().stream()
                    .anyMatch(port -> port.linkLayer() == RdmaPort.LinkLayer.INFINIBAND))
        .flatMap(adapter -> RdmaObstacle.of(adapter, host).stream())
        .max(Comparator.comparing(RdmaObstacle::kind))
        .flatMap(
            obstacle ->
                obstacle.kind() != RdmaObstacle.Kind.PORT_DOWN
                    ? Optional.of(obstacle.detection())
                    : Optional.of(
                            Detection.of("infiniband-down-roce-up", obstacle.evidence().getFirst())
                                .with("device", obstacle.adapter().name()))
                        .filter(_ -> !HostCheck.pasted(host)))
        .or(() -> undrivenCard(host));
  }

  private static Optional<Detection> ucx(Host host, Facts job, List<RdmaAdapter> open) {
    Optional<VerbsDevices> verbs = host.find(VerbsDevices.class);
    Optional<RdmaAdapter> served =
        open.stream()
            .filter(
                adapter -> AdapterFamily.of(adapter).map(AdapterFamily::servedByUcx).orElse(true))
            .filter(
                adapter ->
                    verbs.stream()
                        .flatMap(all -> all.devices().stream())
                        .noneMatch(
                            device -> device.iwarp() && device.name().equals(adapter.name())))
            .findFirst();
    return served.flatMap(
        adapter ->
            ucxWithoutRdma(host, job)
                .map(
                    ucx -> {
                      // UCX lists the memory domain of every adapter that its verbs module could
                      // open.
                      boolean proven =
                          adapter.active()
                              && !ucx.idleDomains().contains(adapter.name())
                              && (verbs.isPresent() || host.find(VerbsProviders.class).isPresent());
                      return proven
                          ? Detection.of(
                                  "ucx-without-verbs",
                                  ucx.source(),
                                  verbs.map(VerbsDevices::source).orElse(adapter.source()))
                              .with("device", adapter.name())
                          : Detection.of("rdma-card-unused", ucx.source(), adapter.source())
                              .with("model", adapter.name());
                    }));
  }

  /** Only the two ends of the way are known: lspci has a card, and UCX has no transport for it. */
  private static Optional<Detection> unusedCard(Host host, Facts job) {
    return host.all(PciAdapter.class).stream()
        .filter(
            card ->
                HostCheck.pasted(host)
                    && AdapterFamily.of(card).filter(AdapterFamily::servedByUcx).isPresent())
        .findFirst()
        .flatMap(
            card ->
                ucxWithoutRdma(host, job)
                    .map(
                        ucx ->
                            Detection.of("rdma-card-unused", ucx.source(), card.source())
                                .with("model", card.model())));
  }

  /** A UCX with no RDMA transport, unless the MPI does without UCX. */
  private static Optional<UcxTransports> ucxWithoutRdma(Host host, Facts job) {
    boolean unneeded =
        job.observed().filter(route -> route.medium() == Medium.RDMA).isPresent()
            || MpiStacks.all().stream().anyMatch(stack -> stack.isBuiltWithoutUcx(host));
    return host.find(UcxTransports.class).filter(ucx -> !ucx.offersRdma() && !unneeded);
  }
}
