package dev.weft.diagnose.host.check;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.facts.Settings;
import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the bridges of container and VM runtimes that an MPI may take for a way to other hosts. */
final class BridgeCheck implements HostCheck {
  @Override
  public List<Detection> inspect(Host host, Facts job) {
    // Open MPI also takes a bridge without a carrier, as docker0 is while no container runs.
    List<NetInterface> bridges =
        host.all(NetInterface.class).stream()
            .filter(one -> one.hostOnly() && !one.ipv4().isEmpty())
            .toList();
    if (bridges.isEmpty() || (HostCheck.pasted(host) && job.nodes().orElse(1) == 1)) {
      return List.of();
    }
    List<NetInterface> candidates =
        bridges.stream().filter(bridge -> isCandidate(bridge.name(), job)).toList();
    if (candidates.isEmpty()) {
      return List.of();
    }
    String excluded =
        Stream.concat(
                MpiStacks.all().stream()
                    .flatMap(stack -> stack.excludedInterfaces(job.settings()).stream()),
                candidates.stream().map(NetInterface::name))
            .collect(Collectors.joining(","));
    Detection detection =
        Detection.of(
                "tcp-bridge-candidate",
                candidates.stream().map(NetInterface::source).toArray(Evidence[]::new))
            .with("excluded", excluded);
    return List.of(
        host.all(NetInterface.class).stream()
            .filter(
                one ->
                    one.up()
                        && !one.hostOnly()
                        && one.kind() != NetInterface.Kind.LOOPBACK
                        && !one.ipv4().isEmpty())
            .max(Comparator.comparing(one -> Objects.requireNonNullElse(one.claimedMegabits(), 0)))
            .map(real -> detection.with("interface", real.name()))
            .orElse(detection));
  }

  private static boolean isCandidate(String bridge, Facts job) {
    Optional<Route> route = job.observed().or(job::predicted);
    if (route.filter(known -> known.medium() == Medium.RDMA).isPresent()) {
      return false;
    }
    Optional<Route> predicted =
        job.predicted().filter(known -> known.medium() == Medium.TCP && !known.devices().isEmpty());
    if (predicted.isPresent()) {
      return predicted.get().devices().contains(bridge);
    }
    Settings settings = job.settings();
    return MpiStacks.parts().stream().allMatch(part -> part.allowsInterface(bridge, settings));
  }
}
