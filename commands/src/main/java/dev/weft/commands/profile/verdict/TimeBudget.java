package dev.weft.commands.profile.verdict;

import static java.util.Comparator.comparingDouble;

import dev.weft.commands.profile.Profile;
import dev.weft.commands.profile.Profile.Kind;
import dev.weft.commands.profile.Profile.Rank;
import dev.weft.commands.shared.usage.HostUsage.RankProcess;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The job's time, divided so that no second has two causes. The rank that computes longest waits
 * for nobody's work, so its time in MPI is what communication costs.
 */
final class TimeBudget {
  final Profile profile;
  final Rank busiest;
  private final Map<Integer, Double> coreWaits = new HashMap<>();

  /** The profile has a rank. */
  TimeBudget(Profile profile) {
    this.profile = profile;
    busiest = Collections.max(profile.ranks(), comparingDouble(Rank::computeSeconds));
    for (RankProcess process : profile.processes()) {
      if (process.rank() != null) {
        coreWaits.put(process.rank(), process.waitOfAThread());
      }
    }
  }

  /** A rank that only polls for the others loses nothing by waiting for a core. */
  double lostToCores(Rank rank) {
    double weight =
        busiest.computeSeconds() > 0 ? rank.computeSeconds() / busiest.computeSeconds() : 1;
    return coreWait(rank) * weight;
  }

  private double coreWait(Rank rank) {
    return Math.min(rank.seconds(), coreWaits.getOrDefault(rank.rank(), 0.0));
  }

  /** A rank's compute, had it never waited for a core. */
  double work(Rank rank) {
    return rank.seconds() > 0 ? rank.computeSeconds() * (1 - coreWait(rank) / rank.seconds()) : 0;
  }

  /** Without what only shared cores have made uneven. */
  double imbalance() {
    List<Rank> ranks = profile.ranks();
    return Math.min(
        excess(ranks.stream().mapToDouble(Rank::computeSeconds).summaryStatistics()),
        excess(ranks.stream().mapToDouble(this::work).summaryStatistics()));
  }

  private static double excess(DoubleSummaryStatistics compute) {
    return compute.getMax() - compute.getAverage();
  }

  /** All that is not compute, on the rank that computes longest. */
  double communication() {
    return Math.max(0, profile.seconds() - busiest.computeSeconds());
  }

  /** While a rank is off its core, its peer waits too, so shared cores count twice. */
  double communicationOnFreeCores() {
    double lost = profile.ranks().stream().mapToDouble(this::lostToCores).max().orElse(0);
    return Math.max(0, communication() - 2 * lost);
  }

  /** The part of communication that lies in these kinds of call. */
  double shareOf(Kind... kinds) {
    Map<Kind, Double> times = busiest.secondsByKind();
    double all = times.values().stream().mapToDouble(Double::doubleValue).sum();
    double part = List.of(kinds).stream().mapToDouble(kind -> times.getOrDefault(kind, 0.0)).sum();
    return all > 0 ? part / all : 0;
  }
}
