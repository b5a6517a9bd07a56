package dev.weft.commands.profile.collect;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;

import dev.weft.commands.profile.Profile;
import dev.weft.commands.profile.Profile.Kind;
import dev.weft.commands.shared.usage.HostUsage;
import dev.weft.commands.shared.usage.HostUsage.Counter;
import dev.weft.commands.shared.usage.HostUsage.Network;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The way that a job's data took between its most distant ranks. Each counter is held against the
 * least that the job's calls must have moved that far. The ranks' own sockets are asked first,
 * because no other job moves them and because TCP over InfiniBand moves the RDMA counters too.
 *
 * @param sampledShare of the calls' bytes, the part that the sockets' counts can include
 */
public record JobRoute(Profile profile, double sampledShare) {
  /** MPIs greet each other over sockets that they may never use again. */
  private static final int GREETING = 4096;

  /** What even an empty message takes. */
  private static final int ENVELOPE = 8;

  /** The share that makes a device one of the route's. */
  private static final double PART = 0.01;

  /** Below it, a counter that the host's other programs move too proves nothing. */
  private static final int NOISE = 1 << 20;

  /** Empty where nothing shows the way, as when no rank communicated. */
  public Optional<Route> observed() {
    double least = least();
    Map<String, Long> sockets = bytes(Counter.SOCKETS);
    List<String> open =
        profile.hosts().stream()
            .flatMap(one -> one.openDevices().stream())
            .distinct()
            .sorted()
            .toList();
    boolean counted =
        sampledShare > 0 && profile.hosts().stream().allMatch(HostUsage::socketsCounted);
    boolean enough = total(sockets) > 0 && total(sockets) >= least * sampledShare;
    boolean alone = spansHosts() && open.isEmpty() && least > 0;
    int ranks = profile.hosts().stream().mapToInt(host -> host.processes().size()).sum();
    if (enough && (alone || total(sockets) > (long) GREETING * ranks)) {
      return route(Medium.TCP, carriers(sockets));
    }
    boolean quiet = total(bytes(Counter.INTERFACE)) < least;
    if (least == 0 || (!counted && !quiet)) {
      return Optional.empty();
    }
    // Soft-RoCE counts packets, which with jumbo frames hold four times what is assumed.
    Map<String, Long> ports = open.isEmpty() ? Map.of() : bytes(Counter.RDMA);
    boolean byPorts = total(ports) >= least / 4;
    boolean byInterfaces = least >= NOISE && !quiet;
    if (!spansHosts()) {
      return enough || byInterfaces || (byPorts && least >= NOISE)
          ? Optional.empty()
          : route(Medium.SHM, List.of());
    }
    if (byPorts) {
      return route(Medium.RDMA, carriers(ports));
    }
    List<String> uncounted = open.stream().filter(name -> name.matches("(cxi|kgni)\\d*")).toList();
    if (!uncounted.isEmpty()) {
      return route(Medium.OTHER, uncounted);
    }
    return byInterfaces && open.isEmpty()
        ? route(Medium.OTHER, carriers(bytes(Counter.INTERFACE)))
        : Optional.empty();
  }

  private boolean spansHosts() {
    return profile.hosts().size() > 1;
  }

  /**
   * Counters have each byte twice, as sent and as received, so half of the messages' bytes will do.
   * Of a collective, little is sure to travel: about one member's part for one other.
   */
  private double least() {
    if (profile.size() < 2) {
      return 0;
    }
    double messages =
        profile.ranks().stream()
            .map(Profile.Rank::sent)
            .mapToDouble(
                sent ->
                    spansHosts()
                        ? sent.bytesToOtherHosts()
                        : sent.bytes() + (double) ENVELOPE * sent.messages())
            .sum();
    double toSelf =
        profile.pairs().stream()
            .filter(pair -> !spansHosts() && pair.from() == pair.to())
            .mapToDouble(pair -> pair.bytes() + (double) ENVELOPE * pair.messages())
            .sum();
    double shared =
        profile.calls().stream()
            .filter(call -> call.kind() == Kind.COLLECTIVE || call.kind() == Kind.ONE_SIDED)
            .mapToDouble(call -> call.bytes() + (double) ENVELOPE * call.count())
            .sum();
    return messages - toSelf + shared / profile.size() / profile.size();
  }

  /** By device. What stays within a host counts only if the job has no other. */
  private Map<String, Long> bytes(Counter counter) {
    return profile.hosts().stream()
        .flatMap(host -> host.networks().stream())
        .filter(one -> one.counter() == counter)
        .filter(one -> counter == Counter.RDMA || one.device().equals("lo") != spansHosts())
        .collect(groupingBy(Network::device, TreeMap::new, summingLong(Network::bytes)));
  }

  private static List<String> carriers(Map<String, Long> bytes) {
    return bytes.entrySet().stream()
        .filter(device -> device.getValue() >= PART * total(bytes))
        .map(Map.Entry::getKey)
        .toList();
  }

  private static long total(Map<String, Long> bytes) {
    return bytes.values().stream().mapToLong(Long::longValue).sum();
  }

  private static Optional<Route> route(Medium medium, List<String> devices) {
    return Optional.of(new Route(medium, devices, List.of()));
  }
}
