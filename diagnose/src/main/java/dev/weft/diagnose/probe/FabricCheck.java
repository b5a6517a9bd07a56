package dev.weft.diagnose.probe;

import dev.weft.diagnose.detect.Check;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.Medium;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds an RDMA fabric that is there and that the job leaves idle. */
final class FabricCheck implements Check {
  @Override
  public List<Detection> inspect(Facts facts) {
    List<ProbeExchange> exchanges = facts.all(ProbeExchange.class);
    if (exchanges.isEmpty() || facts.find(ChosenPath.class).isPresent()) {
      return List.of();
    }
    ProbeLinks links = new ProbeLinks(facts);
    List<Detection> detections = new ArrayList<>();
    exchanges.stream()
        .filter(ProbeExchange::betweenHosts)
        .forEach(exchange -> inspect(exchange, links).ifPresent(detections::add));
    if (!detections.isEmpty()) {
      Fix[] fixes = RouteCheck.remedies(facts, Medium.RDMA);
      detections.replaceAll(detection -> detection.fixedBy(fixes));
    }
    return detections;
  }

  private static Optional<Detection> inspect(ProbeExchange exchange, ProbeLinks links) {
    Medium medium = exchange.route().medium();
    if (medium == Medium.TCP
        && links.interfaces(exchange).stream()
            .anyMatch(link -> link.kind() == NetInterface.Kind.IPOIB)) {
      return Optional.of(RouteCheck.about("ip-over-infiniband", exchange));
    }
    List<ProbeLinks.Port> ports = links.activePorts(exchange);
    // Of several equal adapters, two ranks rightly use only the nearest.
    double inUse =
        ports.stream()
            .filter(port -> port.carries(exchange))
            .mapToDouble(ProbeLinks.Port::gigabits)
            .max()
            .orElse(0);
    return ports.stream()
        .filter(
            port ->
                medium == Medium.TCP
                    || (medium == Medium.RDMA
                        && port.gigabits() > 0
                        && port.gigabits() >= 2 * inUse))
        .filter(port -> !port.carries(exchange))
        .max(Comparator.comparingDouble(ProbeLinks.Port::gigabits))
        .map(
            idle ->
                RouteCheck.about("rdma-port-unused", exchange)
                    .with("adapter", idle.adapter().name())
                    .with("port", idle.adapter().nameOf(idle.port())));
  }
}
