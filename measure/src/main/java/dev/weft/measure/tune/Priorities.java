package dev.weft.measure.tune;

import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.Knob;
import dev.weft.diagnose.stack.Via;
import dev.weft.measure.profile.Profile;
import dev.weft.measure.usage.HostUsage;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** What a program's profile says of which settings are likely to help it. */
record Priorities(Profile profile) {
  /** The share of the ranks' time below which no algorithm can gain anything worth a launch. */
  private static final double NEGLIGIBLE = 0.01;

  /** The share of the ranks' time that is spent in the calls on which a knob acts. */
  double share(Knob knob) {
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
  boolean rulesOut(Knob knob) {
    return knob.collective() != null && share(knob) < NEGLIGIBLE;
  }

  /**
   * Whether a path leads away from what is likely to hold the program up: from TCP to a faster
   * medium, or off the interface on which its data was longest under way.
   */
  boolean favours(Via path, Route taken) {
    if (taken.medium() != Medium.TCP) {
      return false;
    }
    if (path.medium() != Medium.TCP) {
      return true;
    }
    return path.device() != null
        && busiestInterface().filter(name -> !name.equals(path.device())).isPresent();
  }

  private Optional<String> busiestInterface() {
    Map<String, Double> seconds = new HashMap<>();
    for (HostUsage host : profile.hosts()) {
      for (HostUsage.Network network : host.networks()) {
        HostUsage.Sending sending = network.sending();
        if (sending != null && !network.device().equals("lo")) {
          seconds.merge(network.device(), sending.seconds(), Double::sum);
        }
      }
    }
    return seconds.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
  }
}
