package dev.weft.diagnose.probe;

import dev.weft.diagnose.detect.Check;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.Route;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;

/** Holds measured bandwidth against that of another interface, and against the link's own rate. */
final class SpeedCheck implements Check {
  /** What one TCP stream can be expected to fill, in Gb/s, however fast the link is. */
  private static final double ONE_STREAM = 10;

  private static final double FAR_BELOW = 0.25;

  /** Shorter messages do not fill a fast link. */
  private static final long LARGE_MESSAGE = 1 << 20;

  @Override
  public List<Detection> inspect(Facts facts) {
    List<Detection> detections = new ArrayList<>();
    List<Alternative> alternatives = facts.all(Alternative.class);
    ProbeLinks links = new ProbeLinks(facts);
    List<ProbeExchange> all = facts.all(ProbeExchange.class);
    // A slow host has a finding of its own, and its partners are not to blame.
    Set<String> slowHosts = SlowLinks.slowHosts(facts);
    for (ProbeExchange exchange : all) {
      if (exchange.betweenHosts()) {
        boolean explained = exchange.hosts().stream().anyMatch(slowHosts::contains);
        fasterWay(exchange, alternatives, all)
            .or(() -> belowRate(exchange, links).filter(_ -> !explained))
            .ifPresent(detections::add);
      }
    }
    return detections.isEmpty() ? surveyedBelowRate(facts, links) : detections;
  }

  /**
   * The probe pairs neighbours, and so misses a slow link between switches that most links cross.
   */
  private static List<Detection> surveyedBelowRate(Facts facts, ProbeLinks links) {
    List<Detection> detections = new ArrayList<>();
    for (MeasuredLink link : facts.all(MeasuredLink.class)) {
      Route route = link.route();
      if (route != null && !link.suspect() && link.bytes() >= LARGE_MESSAGE) {
        String figure = Rounding.rounded(link.bandwidth()) + " MB/s";
        Evidence measured = Evidence.of(String.join(" and ", link.hosts()), figure);
        belowRate(
                new ProbeExchange(
                    link.hosts(), route, link.latency(), link.bandwidth(), link.busy(), measured),
                links)
            .ifPresent(
                low ->
                    detections.add(
                        new Detection(
                            "links-below-rating",
                            low.evidence(),
                            low.values(),
                            low.hosts(),
                            List.of())));
      }
    }
    return detections;
  }

  private static Optional<Detection> fasterWay(
      ProbeExchange used, List<Alternative> alternatives, List<ProbeExchange> all) {
    record Way(Alternative alternative, ProbeExchange exchange) {}
    return alternatives.stream()
        .flatMap(one -> Optional.ofNullable(one.exchange()).map(e -> new Way(one, e)).stream())
        .filter(way -> way.exchange.hosts().equals(used.hosts()))
        .filter(way -> !Routes.same(way.exchange.route(), used.route()))
        .filter(way -> way.exchange.outruns(used))
        .max(Comparator.comparingDouble(way -> way.exchange.bandwidth()))
        .map(
            way -> slower(used, way.alternative, way.exchange).on(asSlow(used, way.exchange, all)));
  }

  /** Only one pair is compared, but the fault is that of all which are as slow on its route. */
  private static List<String> asSlow(
      ProbeExchange used, ProbeExchange faster, List<ProbeExchange> all) {
    return all.stream()
        .filter(other -> Routes.same(other.route(), used.route()) && faster.outruns(other))
        .flatMap(other -> other.hosts().stream())
        .distinct()
        .toList();
  }

  private static Detection slower(
      ProbeExchange used, Alternative alternative, ProbeExchange faster) {
    String better = Routes.devicesOf(faster.route());
    String rule = used.route().devices().size() > 1 ? "traffic-split" : "interface-slower";
    return Detection.of(
            rule, used.source(), Evidence.of("probe via " + alternative.via(), faster.brief()))
        .with("devices", Routes.devicesOf(used.route()))
        .with("speed", used.speed())
        .with("better", better)
        .with("possible", faster.speed())
        .fixedBy(Fix.export("Keep the job's data on " + better + ".", alternative.variables()));
  }

  /** Virtual links make their rate up, and on busy cores any link seems slow. */
  private static Optional<Detection> belowRate(ProbeExchange exchange, ProbeLinks links) {
    DoubleStream rates =
        switch (exchange.route().medium()) {
          case TCP ->
              links.interfaces(exchange).stream()
                  .filter(link -> link.kind() == NetInterface.Kind.PHYSICAL)
                  .map(NetInterface::claimedMegabits)
                  .filter(Objects::nonNull)
                  .mapToDouble(megabits -> Math.min(ONE_STREAM, megabits / 1e3));
          case RDMA ->
              links.activePorts(exchange).stream()
                  .filter(port -> port.carries(exchange))
                  .mapToDouble(ProbeLinks.Port::gigabits);
          default -> DoubleStream.empty();
        };
    double expected = rates.min().orElse(0) * 1e3 / 8;
    return !exchange.busy() && exchange.bandwidth() < FAR_BELOW * expected
        ? Optional.of(
            RouteCheck.about("bandwidth-below-link-rate", exchange)
                .with("expected", Rounding.rounded(expected) + " MB/s"))
        : Optional.empty();
  }
}
