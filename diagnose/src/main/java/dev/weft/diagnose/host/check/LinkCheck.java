package dev.weft.diagnose.host.check;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.host.AdapterFamily;
import dev.weft.diagnose.host.PciAdapter;
import dev.weft.diagnose.host.RdmaAdapter;
import dev.weft.diagnose.host.RdmaPort;
import dev.weft.diagnose.report.Evidence;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Judges the links that work: the cable's rate and errors, and the PCIe link behind it. */
final class LinkCheck implements HostCheck {
  /**
   * The counters run from the last reset, and every restart of a switch adds a few. These amounts
   * are beyond that. Discards are left out, because congestion causes them too.
   */
  private static final Map<String, Long> TOO_MANY =
      Map.of(
          "symbol_error",
          1000L,
          "port_rcv_errors",
          1000L,
          "link_error_recovery",
          50L,
          "link_downed",
          50L,
          "local_link_integrity_errors",
          10L,
          "excessive_buffer_overrun_errors",
          10L);

  /** Later generations also come as two lanes by design: HDR100, NDR200. */
  private static final double FASTEST_LANE_OF_FOUR = 25;

  @Override
  public List<Detection> inspect(Host host, Facts job) {
    List<Detection> detections = new ArrayList<>();
    if (HostCheck.offTopic(host, job)) {
      return detections;
    }
    List<RdmaAdapter> adapters = RdmaAdapter.on(host);
    for (RdmaAdapter adapter : adapters) {
      for (RdmaPort port : adapter.ports()) {
        if (port.active() && !adapter.software()) {
          rate(adapter, port).ifPresent(detections::add);
          errors(adapter, port).ifPresent(detections::add);
        }
      }
    }
    for (PciAdapter card : host.all(PciAdapter.class)) {
      pcie(host, card, adapters).ifPresent(detections::add);
    }
    return detections;
  }

  private static Optional<Detection> rate(RdmaAdapter adapter, RdmaPort port) {
    RdmaPort.Rate rate = port.rate();
    if (rate == null || port.linkLayer() != RdmaPort.LinkLayer.INFINIBAND) {
      return Optional.empty();
    }
    Integer lanes = rate.lanes();
    boolean narrow =
        lanes != null
            && (lanes == 1 || (lanes == 2 && rate.gigabits() / lanes <= FASTEST_LANE_OF_FOUR));
    // An older switch explains one generation less than the card's, but not SDR or DDR.
    boolean modern =
        AdapterFamily.of(adapter).filter(family -> family.provider().equals("mlx5")).isPresent();
    boolean slow = rate.gigabits() <= (modern ? 20 : 10);
    if (!narrow && !slow) {
      return Optional.empty();
    }
    return Optional.of(
        Detection.of(
                narrow ? "rdma-link-narrow" : "rdma-link-slow",
                beside(port, "rate", adapter.nameOf(port) + " runs at " + rate))
            .with("device", adapter.name())
            .with("port", port.number()));
  }

  private static Optional<Detection> errors(RdmaAdapter adapter, RdmaPort port) {
    String counts =
        port.errors().entrySet().stream()
            .filter(
                counter ->
                    counter.getValue() >= TOO_MANY.getOrDefault(counter.getKey(), Long.MAX_VALUE))
            .map(counter -> counter.getKey() + "=" + counter.getValue())
            .collect(Collectors.joining(" "));
    return counts.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Detection.of("rdma-link-errors", beside(port, "counters", counts))
                .with("device", adapter.name())
                .with("port", port.number()));
  }

  /** A port's own evidence is its state; in sysfs, the other files lie beside that one. */
  private static Evidence beside(RdmaPort port, String file, String text) {
    return new Evidence(
        port.source().source().replaceFirst("/state$", "/" + file), port.source().line(), text);
  }

  private static Optional<Detection> pcie(Host host, PciAdapter card, List<RdmaAdapter> adapters) {
    PciAdapter.Link link = card.link();
    PciAdapter.Link best = card.bestLink();
    if (link == null || best == null || link.gigabits() >= best.gigabits()) {
      return Optional.empty();
    }
    // Pasted output does not say which adapter sits on which card.
    double needed =
        adapters.stream()
            .filter(
                adapter -> HostCheck.pasted(host) || card.address().equals(adapter.pciAddress()))
            .flatMap(adapter -> adapter.ports().stream())
            .filter(RdmaPort::active)
            .map(RdmaPort::rate)
            .filter(Objects::nonNull)
            .mapToDouble(LinkCheck::payloadGigabits)
            .max()
            .orElse(0);
    boolean limiting =
        needed > link.gigabits()
            || (HostCheck.pasted(host) && needed == 0 && link.lanes() < best.lanes());
    if (!limiting && (needed == 0 || HostCheck.pasted(host))) {
      return Optional.empty();
    }
    Evidence evidence =
        new Evidence(
            card.source().source(),
            card.source().line(),
            card.model()
                + " has PCIe "
                + link
                + " of "
                + best
                + ", about "
                + Math.round(link.gigabits())
                + " Gb/s");
    return Optional.of(
        Detection.of(limiting ? "pcie-link-limits-adapter" : "pcie-link-below-maximum", evidence)
            .with("address", card.address()));
  }

  /** Up to QDR, a fifth of the rate goes into line coding. */
  private static double payloadGigabits(RdmaPort.Rate rate) {
    boolean coded =
        rate.generation() != null && List.of("SDR", "DDR", "QDR").contains(rate.generation());
    return rate.gigabits() * (coded ? 0.8 : 64.0 / 66);
  }
}
