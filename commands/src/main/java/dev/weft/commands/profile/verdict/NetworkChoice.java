package dev.weft.commands.profile.verdict;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;

import dev.weft.commands.profile.Profile;
import dev.weft.commands.profile.Profile.Kind;
import dev.weft.commands.profile.verdict.OtherPaths.Path;
import dev.weft.commands.shared.usage.HostUsage;
import dev.weft.commands.shared.usage.HostUsage.Counter;
import dev.weft.commands.shared.usage.HostUsage.Network;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.host.ByteSize;
import dev.weft.diagnose.probe.ProbeExchange;
import dev.weft.diagnose.probe.Routes;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Holds the networks that the job's own sockets used against those that it could have used. */
final class NetworkChoice {
  private static final String LOOPBACK = "lo";

  /** More than MPIs send to greet each other. */
  private static final int BYTES_A_RANK = 16 << 10;

  /** Shared memory still takes about this part of the time of TCP. */
  private static final double SHARED_MEMORY = 0.25;

  private final TimeBudget budget;
  private final Profile profile;
  private final OtherPaths paths;
  private final Map<String, Long> bytes;

  NetworkChoice(TimeBudget budget, OtherPaths paths) {
    this.budget = budget;
    profile = budget.profile;
    this.paths = paths;
    bytes =
        profile.hosts().stream()
            .flatMap(host -> sockets(host).stream())
            .collect(groupingBy(Network::device, TreeMap::new, summingLong(Network::bytes)));
  }

  /** A loss below {@code least} seconds is not worth the probes that would find it. */
  List<TimeLoss> losses(Optional<Route> observed, double least) {
    List<TimeLoss> losses = new ArrayList<>();
    double seconds = budget.communication() * (1 - budget.shareOf(Kind.FILE));
    long within = bytes.getOrDefault(LOOPBACK, 0L);
    double all = bytes.values().stream().mapToLong(Long::longValue).sum();
    boolean tcp = observed.filter(route -> route.medium() == Medium.TCP).isPresent();
    if (tcp && profile.hosts().size() > 1 && seconds >= least && hasAChoice()) {
      betweenHosts(seconds, seconds * (1 - within / all)).ifPresent(losses::add);
    }
    if (tcp && within > (long) BYTES_A_RANK * profile.size()) {
      double rest = seconds - losses.stream().mapToDouble(TimeLoss::seconds).sum();
      Detection cause =
          Detection.of("profile-tcp-within-host", counted(LOOPBACK))
              .fixedBy(paths.toSharedMemory());
      losses.add(
          new TimeLoss(Math.min(rest, seconds * within / all) * (1 - SHARED_MEMORY), cause, true));
    }
    return losses;
  }

  private boolean hasAChoice() {
    return profile.hosts().stream()
        .anyMatch(
            host ->
                host.networks().stream()
                        .filter(one -> one.shared() && !one.device().equals(LOOPBACK))
                        .count()
                    > 1);
  }

  private Optional<TimeLoss> betweenHosts(double seconds, double byBytes) {
    List<HostUsage> busiest =
        profile.hosts().stream()
            .sorted(comparingLong(NetworkChoice::bytesToOthers).reversed())
            .limit(2)
            .toList();
    OtherPaths.Survey survey = paths.between(busiest.stream().map(HostUsage::name).toList());
    return fasterPath(busiest.getFirst(), survey.paths(), seconds)
        .or(
            () ->
                survey
                    .unreachedPort()
                    .map(
                        port ->
                            Detection.of("profile-rdma-unused", counted(mostUsed()))
                                .with("port", port))
                    .map(cause -> new TimeLoss(byBytes, cause, true)));
  }

  /**
   * What the busiest host's traffic takes at the probe's figures, as it is and on the best path.
   */
  private Optional<TimeLoss> fasterPath(HostUsage host, List<Path> measured, double seconds) {
    record Used(Network network, ProbeExchange probed) {}
    List<Used> used =
        sockets(host).stream()
            .flatMap(
                network ->
                    measured.stream()
                        .map(Path::probed)
                        .filter(probed -> carries(probed, network.device()))
                        .map(probed -> new Used(network, probed)))
            .toList();
    if (used.isEmpty()) {
      return Optional.empty();
    }
    boolean calm = measured.stream().noneMatch(path -> path.probed().busy());
    Traffic traffic = new Traffic(bytesToOthers(host), calm ? callsBetweenHosts() : 0);
    Path best = Collections.min(measured, comparingDouble(path -> traffic.seconds(path.probed())));
    double now = 0;
    double saved = 0;
    Used worst = used.getFirst();
    double most = 0;
    for (Used one : used) {
      double share = one.network.bytes() / traffic.bytes;
      double there = share * traffic.seconds(one.probed);
      double gain = there - share * traffic.seconds(best.probed());
      now += there;
      if (best.probed().outruns(one.probed)
          || (calm && 3 * best.probed().latency() < one.probed.latency())) {
        saved += gain;
        worst = gain > most ? one : worst;
        most = Math.max(most, gain);
      }
    }
    if (most == 0) {
      return Optional.empty();
    }
    String slow = worst.network.device();
    boolean split = worst.network.bytes() < 0.99 * traffic.bytes;
    String better = Routes.name(best.probed().route());
    Detection cause =
        Detection.of(
                split ? "profile-split-network" : "profile-slow-network",
                counted(slow),
                Evidence.of("probe via tcp:" + slow, worst.probed.brief()),
                Evidence.of("probe via " + best.via(), best.probed().brief()))
            .with("slow", slow)
            .with("speed", worst.probed.brief())
            .with("better", better)
            .with("possible", best.probed().brief())
            .fixedBy(best.fix());
    return Optional.of(new TimeLoss(saved * Math.min(1, seconds / now), cause, true));
  }

  /** A host's bytes in both directions, and the calls of a rank that each wait for a latency. */
  private record Traffic(double bytes, double calls) {
    double seconds(ProbeExchange path) {
      return (bytes / path.bandwidth() + calls * path.latency()) / 1e6;
    }
  }

  private double callsBetweenHosts() {
    double messages =
        profile.ranks().stream()
            .map(Profile.Rank::sent)
            .filter(sent -> sent.bytes() > 0)
            .mapToDouble(sent -> (double) sent.messages() * sent.bytesToOtherHosts() / sent.bytes())
            .max()
            .orElse(0);
    return messages
        + profile.calls().stream()
            .filter(call -> call.kind() == Kind.COLLECTIVE)
            .mapToDouble(call -> (double) call.count() / profile.size())
            .sum();
  }

  private static boolean carries(ProbeExchange probed, String device) {
    return probed.route().medium() == Medium.TCP
        && probed.route().devices().equals(List.of(device));
  }

  private String mostUsed() {
    return bytes.entrySet().stream()
        .filter(one -> !one.getKey().equals(LOOPBACK))
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(LOOPBACK);
  }

  /** Both ends count each byte. */
  private Evidence counted(String device) {
    return Evidence.of(
        "the ranks' sockets",
        "%s of %s went through %s"
            .formatted(
                ByteSize.format(bytes.getOrDefault(device, 0L) / 2),
                ByteSize.format(bytes.values().stream().mapToLong(Long::longValue).sum() / 2),
                device));
  }

  private static long bytesToOthers(HostUsage host) {
    return sockets(host).stream()
        .filter(one -> !one.device().equals(LOOPBACK))
        .mapToLong(Network::bytes)
        .sum();
  }

  private static List<Network> sockets(HostUsage host) {
    return host.networks().stream().filter(one -> one.counter() == Counter.SOCKETS).toList();
  }
}
