package dev.weft.commands.shared.testbed;

import static java.util.stream.Collectors.joining;

import dev.weft.diagnose.host.ByteSize;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.ranks.traffic.Traffic;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The way that data took between two ranks, from the bytes that each counted.
 *
 * <p>The ranks' own sockets are asked first, because no other job moves them and because TCP over
 * InfiniBand moves the RDMA counters too. RDMA ports come before interfaces, which RoCE moves too.
 */
public record ObservedRoute(Traffic one, Traffic other) {
  /** The share of the payload that a medium must have carried to be the route's. */
  private static final double MOST = 0.5;

  /** The share that makes a device one of the route's. */
  private static final double PART = 0.05;

  /** It names no layers: counters cannot see them. */
  public Route route() {
    if (both(side -> side.sockets(), MOST)) {
      return route(Medium.TCP, side -> tcpInterfaces(side));
    }
    // Rxe counts packets, which with jumbo frames hold four times what is assumed.
    if (both(side -> ownRdma(side), MOST / 4)) {
      return route(Medium.RDMA, side -> carriers(ownRdma(side), side));
    }
    if (!one.socketsCounted() || !other.socketsCounted()) {
      return route(Medium.UNKNOWN, _ -> List.of());
    }
    if (sameHost()) {
      boolean share = !Collections.disjoint(one.sharedMemory(), other.sharedMemory());
      return route(share ? Medium.SHM : Medium.UNKNOWN, _ -> List.of());
    }
    if (!uncountedDevices(one).isEmpty()) {
      return route(Medium.OTHER, ObservedRoute::uncountedDevices);
    }
    return both(side -> own(side.interfaces(), side), MOST) && !usesVerbs(one)
        ? route(Medium.OTHER, side -> carriers(own(side.interfaces(), side), side))
        : route(Medium.UNKNOWN, _ -> List.of());
  }

  /** One name where both ranks ran on the same host, else two. */
  public List<String> hosts() {
    return Stream.of(one.host(), other.host()).distinct().sorted().toList();
  }

  /** The first rank's counts. */
  public Evidence evidence() {
    return Evidence.of(
        "counters on " + one.host(),
        "of %s exchanged, sockets carried %s, RDMA ports %s, interfaces %s"
            .formatted(
                ByteSize.format(one.payload()),
                list(one.sockets()),
                list(one.adapters()),
                list(one.interfaces())));
  }

  private boolean sameHost() {
    return one.host().equals(other.host());
  }

  private boolean both(Function<Traffic, Map<String, Long>> counts, double share) {
    return Stream.of(one, other)
        .allMatch(side -> total(counts.apply(side)) >= share * side.payload());
  }

  private Route route(Medium medium, Function<Traffic, List<String>> devices) {
    return new Route(
        medium,
        Stream.of(one, other).map(devices).flatMap(List::stream).distinct().sorted().toList(),
        List.of());
  }

  /**
   * The kernel may route a socket's bytes through another interface than the one with its address:
   * within a host always, and between hosts where two interfaces share a subnet.
   */
  private List<String> tcpInterfaces(Traffic side) {
    if (sameHost()) {
      return List.of("lo");
    }
    List<String> addressed = carriers(side.sockets(), side);
    List<String> confirmed = addressed.stream().filter(side.interfaces()::containsKey).toList();
    List<String> moved = carriers(own(side.interfaces(), side), side);
    return confirmed.size() == addressed.size() || moved.isEmpty() ? addressed : moved;
  }

  /**
   * Between hosts, with silent sockets, a port that moved the payload did so for us, however busy
   * it is. Within a host, shared memory is likelier than a port that other jobs move as well.
   */
  private Map<String, Long> ownRdma(Traffic side) {
    if (!usesVerbs(side)) {
      return Map.of();
    }
    Map<String, Long> beyondOthers = own(side.adapters(), side);
    if (sameHost()) {
      beyondOthers.keySet().removeAll(side.background().keySet());
      return beyondOthers;
    }
    return total(beyondOthers) >= MOST * side.payload() ? beyondOthers : side.adapters();
  }

  /** Omni-Path and TrueScale have devices of their own, but count like verbs adapters. */
  private static boolean usesVerbs(Traffic side) {
    return side.openDevices().size() > uncountedDevices(side).size();
  }

  /** Slingshot and Aries adapters, which are not under {@code /sys/class/infiniband}. */
  private static List<String> uncountedDevices(Traffic side) {
    return side.openDevices().stream().filter(name -> name.matches("(cxi|kgni)\\d*")).toList();
  }

  private static Map<String, Long> own(Map<String, Long> hostWide, Traffic side) {
    Map<String, Long> own = new TreeMap<>(hostWide);
    own.replaceAll((name, bytes) -> Math.max(0, bytes - side.background().getOrDefault(name, 0L)));
    return own;
  }

  private static List<String> carriers(Map<String, Long> bytes, Traffic side) {
    return bytes.entrySet().stream()
        .filter(device -> device.getValue() >= PART * side.payload())
        .map(Map.Entry::getKey)
        .toList();
  }

  private static long total(Map<String, Long> bytes) {
    return bytes.values().stream().mapToLong(Long::longValue).sum();
  }

  private static String list(Map<String, Long> bytes) {
    return bytes.isEmpty()
        ? "nothing"
        : bytes.entrySet().stream()
            .map(device -> ByteSize.format(device.getValue()) + " on " + device.getKey())
            .collect(joining(" and "));
  }
}
