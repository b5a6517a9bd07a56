package dev.weft.commands.shared.work;

import static java.util.stream.Collectors.toMap;

import dev.weft.commands.profile.Profile;
import dev.weft.commands.shared.results.Result;
import dev.weft.commands.shared.results.TransportSource;
import dev.weft.commands.shared.usage.HostUsage;
import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Observed;
import dev.weft.diagnose.probe.ProbeExchange;
import dev.weft.diagnose.probe.Routes;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The way that the user's program sends under one set of settings.
 *
 * @param facts what the rules need of it
 */
record ProgramTransport(Route route, TransportSource source, List<Fact> facts) {
  /** As the probe sent, which is all that is known of a program without a profile. */
  static Optional<ProgramTransport> ofProbe(Facts probed) {
    List<Fact> facts = new ArrayList<>(probed.all(Observed.class));
    facts.addAll(probed.all(ProbeExchange.class));
    return probed
        .observed()
        .map(route -> new ProgramTransport(route, TransportSource.PROBE, facts));
  }

  /** No counter shows the layers, so those are the probe's, if it took the same medium. */
  static ProgramTransport of(Route counted, Profile profile, Facts probed) {
    List<String> layers =
        probed
            .observed()
            .filter(
                probes -> probes.medium() == counted.medium() || probes.medium() == Medium.UNKNOWN)
            .map(Route::layers)
            .orElse(List.of());
    Route route = new Route(counted.medium(), counted.devices(), layers);
    Evidence evidence = Evidence.of("profile", "the program's data took " + Routes.name(route));
    List<String> ends = profile.hosts().stream().map(HostUsage::name).limit(2).toList();
    // The route is held against --via as an exchange, of which only the probe knows the speed.
    Stream<Fact> exchange =
        probed.all(ProbeExchange.class).stream()
            .limit(1)
            .map(
                one ->
                    new ProbeExchange(
                        ends, route, one.latency(), one.bandwidth(), one.busy(), evidence));
    return new ProgramTransport(
        route,
        new TransportSource(false, shares(route, profile)),
        Stream.concat(Stream.of(new Observed(route, evidence)), exchange).toList());
  }

  private static Map<String, Double> shares(Route route, Profile profile) {
    HostUsage.Counter counter =
        switch (route.medium()) {
          case TCP -> HostUsage.Counter.SOCKETS;
          case RDMA -> HostUsage.Counter.RDMA;
          default -> HostUsage.Counter.INTERFACE;
        };
    Map<String, Double> bytes =
        profile.hosts().stream()
            .flatMap(host -> host.networks().stream())
            .filter(
                one ->
                    one.counter() == counter
                        && one.bytes() > 0
                        && route.devices().contains(one.device()))
            .collect(toMap(HostUsage.Network::device, one -> (double) one.bytes(), Double::sum));
    double all = bytes.values().stream().mapToDouble(Double::doubleValue).sum();
    bytes.replaceAll((_, part) -> Result.rounded(part / all));
    return bytes;
  }
}
