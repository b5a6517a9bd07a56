package dev.weft.diagnose.probe;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.host.RdmaAdapter;
import dev.weft.diagnose.host.RdmaPort;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Looks up, in the inventory, the hardware at the two ends of an exchange. */
final class ProbeLinks {
  private final Map<String, Host> hosts = new HashMap<>();

  ProbeLinks(Facts facts) {
    facts.hosts().forEach(host -> hosts.put(host.name(), host));
  }

  /** An active port. */
  record Port(RdmaAdapter adapter, RdmaPort port) {
    /** 0 where the rate is unknown or, as with Soft-RoCE, made up. */
    double gigabits() {
      RdmaPort.Rate rate = port.rate();
      return rate == null || adapter.software() ? 0 : rate.gigabits();
    }

    boolean carries(ProbeExchange exchange) {
      return exchange.route().devices().contains(adapter.name());
    }
  }

  /** The interfaces that carried it. */
  List<NetInterface> interfaces(ProbeExchange exchange) {
    return ends(exchange)
        .flatMap(host -> host.all(NetInterface.class).stream())
        .filter(link -> exchange.route().devices().contains(link.name()))
        .toList();
  }

  /** The active ports of both hosts; none unless each has one. */
  List<Port> activePorts(ProbeExchange exchange) {
    List<List<Port>> ends = ends(exchange).map(ProbeLinks::activePorts).toList();
    return ends.size() < 2 || ends.stream().anyMatch(List::isEmpty)
        ? List.of()
        : ends.stream().flatMap(List::stream).toList();
  }

  static List<Port> activePorts(Host host) {
    return RdmaAdapter.ofAnyFabricOn(host).stream()
        .flatMap(
            adapter ->
                adapter.ports().stream()
                    .filter(RdmaPort::active)
                    .map(port -> new Port(adapter, port)))
        .toList();
  }

  private Stream<Host> ends(ProbeExchange exchange) {
    return exchange.hosts().stream().map(hosts::get).filter(Objects::nonNull);
  }
}
