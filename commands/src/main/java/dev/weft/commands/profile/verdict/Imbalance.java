package dev.weft.commands.profile.verdict;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toSet;

import dev.weft.commands.bench.FigureFormat;
import dev.weft.commands.profile.Profile;
import dev.weft.commands.profile.Profile.Call;
import dev.weft.commands.profile.Profile.Rank;
import dev.weft.commands.shared.usage.HostUsage.RankProcess;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.host.ByteSize;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.HostNames;
import dev.weft.diagnose.report.Wording;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Why some ranks compute longer than the others: their output, their host, or their work. */
final class Imbalance {
  /** Formatted text is about the slowest output. Fewer bytes cannot explain a second. */
  private static final double BYTES_A_SECOND = 10e6;

  private static final double NEARLY_ALL = 0.9;

  private final TimeBudget budget;
  private final Profile profile;
  private final List<Rank> slow;
  private final List<Rank> others;

  private Imbalance(TimeBudget budget) {
    this.budget = budget;
    profile = budget.profile;
    DoubleSummaryStatistics work =
        profile.ranks().stream().mapToDouble(budget::work).summaryStatistics();
    double limit = (work.getAverage() + work.getMax()) / 2;
    Map<Boolean, List<Rank>> groups =
        profile.ranks().stream().collect(partitioningBy(rank -> budget.work(rank) >= limit));
    slow = groups.getOrDefault(true, List.of());
    others = groups.getOrDefault(false, List.of());
  }

  static Optional<TimeLoss> in(TimeBudget budget) {
    Imbalance imbalance = new Imbalance(budget);
    return imbalance.slow.isEmpty() || imbalance.others.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new TimeLoss(
                budget.imbalance(),
                imbalance.output().or(imbalance::slowHost).orElseGet(imbalance::work)));
  }

  private Optional<Detection> output() {
    List<RankProcess> processes = profile.processes();
    long all = processes.stream().mapToLong(RankProcess::writtenBytes).sum();
    Rank writer = slow.getFirst();
    double extra = writer.computeSeconds() - meanCompute(others);
    return processes.stream()
        .filter(one -> slow.size() == 1 && one.ranks().anyMatch(rank -> rank == writer.rank()))
        .map(RankProcess::writtenBytes)
        .filter(bytes -> bytes >= NEARLY_ALL * all && bytes >= BYTES_A_SECOND * extra)
        .findFirst()
        .map(
            bytes ->
                detection("profile-serial-output", ", and wrote " + ByteSize.format(bytes))
                    .with("rank", writer.rank()));
  }

  /** One rank alone says nothing about its host, nor do most of the hosts about themselves. */
  private Optional<Detection> slowHost() {
    Map<String, List<Rank>> byHost = profile.ranks().stream().collect(groupingBy(Rank::host));
    Set<String> hosts = slow.stream().map(Rank::host).collect(toSet());
    double usual =
        others.stream()
            .filter(rank -> !hosts.contains(rank.host()))
            .mapToDouble(budget::work)
            .max()
            .orElse(Double.MAX_VALUE);
    boolean whole =
        hosts.stream()
            .map(host -> byHost.getOrDefault(host, List.of()))
            .allMatch(
                ranks ->
                    ranks.size() > 1
                        && ranks.stream().allMatch(rank -> budget.work(rank) * NEARLY_ALL > usual));
    return whole && 2 * hosts.size() <= byHost.size()
        ? Optional.of(
            detection("profile-slow-host", "")
                .with("hosts", HostNames.brief(hosts, 200))
                .with(
                    "sound",
                    others.stream()
                        .map(Rank::host)
                        .filter(host -> !hosts.contains(host))
                        .findFirst()
                        .orElseThrow())
                .on(hosts))
        : Optional.empty();
  }

  private Detection work() {
    return detection("profile-imbalance", "");
  }

  private Detection detection(String rule, String besides) {
    String ranks = Wording.ranks(slow.stream().mapToInt(Rank::rank));
    List<Evidence> evidence = new ArrayList<>();
    evidence.add(
        TimeLoss.evidence(
            "%s computed %s s%s; the others computed %s s on average"
                .formatted(
                    ranks,
                    FigureFormat.of(meanCompute(slow)),
                    besides,
                    FigureFormat.of(meanCompute(others)))));
    Optional<Call> waiting = profile.calls().stream().max(comparingDouble(this::waitOfOthers));
    waiting.ifPresent(
        call ->
            evidence.add(
                call.location()
                    .evidence(
                        "rank %d waited %s s in %s"
                            .formatted(
                                call.waited().mostRank(),
                                FigureFormat.of(call.waited().most()),
                                call.name()))));
    Optional<Call> afterWork = profile.calls().stream().max(comparingDouble(this::extraWork));
    return Detection.of(rule, evidence.toArray(Evidence[]::new))
        .with("ranks", ranks)
        .with("waiting", waiting.map(call -> call.location().toString()).orElse("MPI_Finalize"))
        .with(
            "work",
            afterWork
                .filter(call -> extraWork(call) >= budget.imbalance() / 2)
                .map(
                    call -> "before " + (waiting.equals(afterWork) ? "that call" : call.location()))
                .orElse("between their MPI calls"));
  }

  /** What even the last rank to arrive spent in a call was no waiting for it. */
  private double waitOfOthers(Call call) {
    return call.ranks() < profile.ranks().size()
        ? call.seconds()
        : (call.waited().mean() - call.waited().least()) * call.ranks();
  }

  private double extraWork(Call call) {
    Profile.Spread before = call.computedBefore();
    return slow.stream().anyMatch(rank -> rank.rank() == before.mostRank())
        ? before.most() - before.mean() * call.ranks() / profile.ranks().size()
        : 0;
  }

  private static double meanCompute(List<Rank> ranks) {
    return ranks.stream().mapToDouble(Rank::computeSeconds).average().orElse(0);
  }
}
