package dev.weft.commands.profile.verdict;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.toMap;

import dev.weft.commands.bench.FigureFormat;
import dev.weft.commands.profile.Profile;
import dev.weft.commands.profile.Profile.Rank;
import dev.weft.commands.shared.usage.HostUsage.RankProcess;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.report.Verdict;
import dev.weft.diagnose.report.Wording;
import dev.weft.diagnose.rules.Catalogue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The causes that cost a job enough to be named, the costliest first. */
public final class ProfileVerdict {
  private static final double DEGRADING = 0.2;
  private static final double NOTABLE = 0.1;
  private static final double NOTABLE_OF_SETTINGS = 0.02;

  /** Ranks leave {@code MPI_Init} about so far apart, which is no fault of a short job. */
  private static final double LEAST_SECONDS = 0.1;

  /** Every MPI takes some seconds to start on a large job. */
  private static final double USUAL_START = 5;

  private ProfileVerdict() {}

  public static List<Detection> of(Profile profile, Optional<Route> observed, OtherPaths paths) {
    if (profile.ranks().isEmpty()) {
      double lifetime =
          profile.processes().stream()
              .flatMap(process -> process.threads().stream())
              .mapToDouble(thread -> thread.cpuSeconds() + thread.coreWaitSeconds())
              .max()
              .orElse(0);
      return named(SharedCores.in(profile, RankProcess::waitOfAThread).stream().toList(), lifetime);
    }
    TimeBudget budget = new TimeBudget(profile);
    Map<Integer, Double> toCores =
        profile.ranks().stream().collect(toMap(Rank::rank, budget::lostToCores, Math::max));
    double least = Math.max(LEAST_SECONDS, NOTABLE_OF_SETTINGS * profile.seconds());
    List<TimeLoss> losses =
        new ArrayList<>(new NetworkChoice(budget, paths).losses(observed, least));
    double explained = losses.stream().mapToDouble(TimeLoss::seconds).sum();
    // While the ranks wait for a network, they need no core.
    double rest = explained > 0 ? 1 - explained / profile.seconds() : 1;
    SharedCores.in(profile, process -> rest * toCores.getOrDefault(process.rank(), 0.0))
        .ifPresent(losses::add);
    Imbalance.in(budget).ifPresent(losses::add);
    losses.addAll(
        new CommunicationTime(budget, Math.max(0, budget.communicationOnFreeCores() - explained))
            .losses());

    List<Detection> detections = new ArrayList<>(named(losses, profile.seconds()));
    double start = profile.startSeconds();
    Detection slowStart =
        Detection.of(
            "profile-slow-start",
            TimeLoss.evidence("MPI_Init took %s s".formatted(FigureFormat.of(start))));
    if (start > USUAL_START) {
      detections.addAll(named(List.of(new TimeLoss(start, slowStart)), start + profile.seconds()));
    }
    MpiMemory.in(profile).ifPresent(detections::add);
    return detections;
  }

  public static boolean raised(Finding finding) {
    return "ProfileVerdict".equals(Catalogue.builtIn().rule(finding.id()).raisedBy());
  }

  /** What to say of a job with no finding. */
  public static String allClear(Profile profile) {
    Profile.Efficiency efficiency = profile.efficiency();
    return efficiency == null || profile.seconds() < LEAST_SECONDS / NOTABLE
        ? "No cause stands out, but a job of under a second shows little."
        : "The ranks computed for %s of the time, and no cause costs a tenth of it."
            .formatted(Wording.percent(efficiency.parallel()));
  }

  private static List<Detection> named(List<TimeLoss> losses, double seconds) {
    Map<String, TimeLoss> byRule = new LinkedHashMap<>();
    losses.stream()
        .sorted(comparingDouble(TimeLoss::seconds).reversed())
        .forEach(
            loss ->
                byRule.merge(
                    loss.cause().rule(),
                    loss,
                    (larger, other) ->
                        new TimeLoss(
                            larger.seconds() + other.seconds(),
                            larger.cause(),
                            larger.ofSettings())));
    return byRule.values().stream()
        .filter(loss -> isNotable(loss, seconds))
        .sorted(comparingDouble(TimeLoss::seconds).reversed())
        .map(loss -> withCost(loss, Math.min(1, loss.seconds() / seconds)))
        .toList();
  }

  private static boolean isNotable(TimeLoss loss, double seconds) {
    return loss.ofSettings()
        ? loss.seconds() >= NOTABLE_OF_SETTINGS * Math.max(1, seconds)
        : loss.seconds() >= Math.max(LEAST_SECONDS, NOTABLE * seconds);
  }

  private static Detection withCost(TimeLoss loss, double share) {
    return loss.cause()
        .with(
            "cost", "%s s (%s)".formatted(FigureFormat.of(loss.seconds()), Wording.percent(share)))
        .atMost(share > DEGRADING ? Verdict.DEGRADED : Verdict.HARMLESS);
  }
}
