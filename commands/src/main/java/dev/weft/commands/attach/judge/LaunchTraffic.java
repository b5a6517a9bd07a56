package dev.weft.commands.attach.judge;

import dev.weft.commands.attach.result.AttachResult.Network;
import dev.weft.commands.attach.sample.HostSample.Traffic;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The traffic of a launch on each of its hosts, in one stretch of time. */
record LaunchTraffic(List<Traffic> hosts, int ranks) {
  /** In bytes a second. Some transports keep a rank's idle connections alive with less. */
  private static final int KEEP_ALIVE = 64;

  /** The same for a whole host, whose file systems and monitors are never quite silent. */
  private static final int BACKGROUND = 4096;

  /** The share that makes a device one of the route's. */
  private static final double PART = 0.01;

  /** Whether data moves that is certainly the job's. */
  boolean moves() {
    return socketsMove() || sharedMemoryChanged();
  }

  /** Whether certainly none does. */
  boolean isStill() {
    return !moves() && !hostsAreBusy() && uncounted().isEmpty();
  }

  boolean isMoreThanKeepAlive(long bytesOfOneRank) {
    return bytesOfOneRank > KEEP_ALIVE * seconds();
  }

  boolean sharedMemoryChanged() {
    return hosts.stream().anyMatch(Traffic::sharedMemory);
  }

  /** Why it is not still. */
  String doubt() {
    if (moves()) {
      return socketsMove() ? "Data moves through their sockets" : "Their shared memory changes";
    }
    return hostsAreBusy()
        ? "The hosts' network is busy, with this job or another"
        : "No counter shows what moves through " + String.join(" or ", uncounted());
  }

  List<Network> networks() {
    return Stream.of(
            networks(Traffic::sockets, false),
            networks(Traffic::adapters, true),
            networks(Traffic::interfaces, true))
        .flatMap(Function.identity())
        .toList();
  }

  /** Between the most distant ranks. TCP over InfiniBand moves the adapters' counters too. */
  Optional<Route> route() {
    boolean spans = hosts.size() > 1;
    List<Network> sockets =
        networks(Traffic::sockets, false).filter(it -> it.device().equals("lo") != spans).toList();
    if (isMoreThanKeepAlive(total(sockets) / ranks)) {
      return route(Medium.TCP, sockets);
    }
    if (!spans) {
      return sharedMemoryChanged() ? route(Medium.SHM, List.of()) : Optional.empty();
    }
    return hosts.stream().allMatch(host -> sum(host.adapters()) > BACKGROUND * host.seconds())
        ? route(Medium.RDMA, networks(Traffic::adapters, true).toList())
        : Optional.empty();
  }

  private static Optional<Route> route(Medium medium, List<Network> networks) {
    List<String> devices =
        networks.stream()
            .filter(it -> it.bytes() >= PART * total(networks))
            .map(Network::device)
            .toList();
    return Optional.of(new Route(medium, devices, List.of()));
  }

  /** On any one host, so that two ranks that talk are not lost among a thousand. */
  private boolean socketsMove() {
    return hosts.stream()
        .anyMatch(host -> isMoreThanKeepAlive(sum(host.sockets()) * hosts.size() / ranks));
  }

  private boolean hostsAreBusy() {
    return hosts.stream()
        .anyMatch(
            host -> sum(host.adapters()) + sum(host.interfaces()) > BACKGROUND * host.seconds());
  }

  List<String> uncounted() {
    return hosts.stream().flatMap(host -> host.uncounted().stream()).distinct().toList();
  }

  private double seconds() {
    return hosts.stream().mapToDouble(Traffic::seconds).max().orElse(0);
  }

  private Stream<Network> networks(Function<Traffic, Map<String, Long>> counter, boolean shared) {
    Map<String, Long> bytes = new TreeMap<>();
    hosts.forEach(
        host -> counter.apply(host).forEach((name, count) -> bytes.merge(name, count, Long::sum)));
    return bytes.entrySet().stream().map(it -> new Network(it.getKey(), shared, it.getValue()));
  }

  private static long sum(Map<String, Long> bytes) {
    return bytes.values().stream().mapToLong(Long::longValue).sum();
  }

  private static long total(List<Network> networks) {
    return networks.stream().mapToLong(Network::bytes).sum();
  }
}
