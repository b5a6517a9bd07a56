package dev.weft.commands.tune;

import dev.weft.commands.profile.Profile;
import dev.weft.commands.shared.usage.HostUsage;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.Tunable;
import dev.weft.diagnose.stack.Via;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a program's profile says of which settings are likely to help it. */
record Priorities(Profile profile) {
  /** The share of the ranks' time below which no algorithm can gain anything worth a launch. */
  private static final double NEGLIGIBLE = 0.01;

  /** The share of the ranks' time that is spent in the calls on which a knob acts. */
  double share(Tunable knob) {
    String collective = knob.collective();
    Predicate<Profile.Call> affected =
        collective == null
            ? call ->
                Set.of(Profile.Kind.POINT_TO_POINT, Profile.Kind.REQUEST, Profile.Kind.ONE_SIDED)
                    .contains(call.kind())
            : call -> call.name().matches("(?i)MPI_" + collective + "(_c)?");
    double all = profile.ranks().stream().mapToDouble(Profile.Rank::seconds).sum();
    double part =
        profile.calls().stream().filter(affected).mapToDouble(Profile.Call::seconds).sum();
    return all > 0 ? part / all : 0;
  }

  /** Any other knob acts on the messages within collectives too, and so stays. */
  boolean rulesOut(Tunable knob) {
    return knob.collective() != null && share(knob) < NEGLIGIBLE;
  }

  /**
   * Whether a path is likely to help a job on TCP: one to a faster medium, or to a single interface
   * that is not known to be slower than another that the job uses.
   */
  boolean favours(Via path, Route taken) {
    String device = path.device();
    return taken.medium() == Medium.TCP
        && (path.medium() != Medium.TCP
            || (device != null
                && taken.devices().stream().noneMatch(other -> isSlower(device, other, taken))));
  }

  /**
   * Sockets' rates are rough, and those of an interface that carried next to nothing say nothing.
   */
  private boolean isSlower(String device, String other, Route taken) {
    return stated(device) < stated(other)
        || (taken.devices().contains(device) && 2 * rate(device) < rate(other));
  }

  /** NaN where the interface states no speed. */
  private double stated(String device) {
    return networks(device)
        .map(HostUsage.Network::megabits)
        .filter(Objects::nonNull)
        .mapToDouble(Long::doubleValue)
        .min()
        .orElse(Double.NaN);
  }

  /** The bytes of the job's sockets, over the time in which they had any under way. */
  private double rate(String device) {
    List<HostUsage.Sending> all =
        networks(device).map(HostUsage.Network::sending).filter(Objects::nonNull).toList();
    double seconds = all.stream().mapToDouble(HostUsage.Sending::seconds).sum();
    return seconds > 0
        ? all.stream().mapToDouble(HostUsage.Sending::bytes).sum() / seconds
        : Double.NaN;
  }

  private Stream<HostUsage.Network> networks(String device) {
    return profile.hosts().stream()
        .flatMap(host -> host.networks().stream())
        .filter(network -> network.device().equals(device));
  }
}
