package dev.weft.commands.profile.verdict;

import static java.util.Comparator.comparingDouble;

import dev.weft.commands.bench.FigureFormat;
import dev.weft.commands.profile.Profile;
import dev.weft.commands.shared.usage.HostUsage;
import dev.weft.commands.shared.usage.HostUsage.BusyThread;
import dev.weft.commands.shared.usage.HostUsage.RankProcess;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.report.Wording;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Finds with whom the rank that lost most by it had to share its cores. */
final class SharedCores {
  private static final String TAKEN = "profile-cores-taken";

  private SharedCores() {}

  static Optional<TimeLoss> in(Profile profile, ToDoubleFunction<RankProcess> lost) {
    record Placed(HostUsage host, RankProcess process) {}
    return profile.hosts().stream()
        .flatMap(host -> host.processes().stream().map(process -> new Placed(host, process)))
        .filter(one -> !one.process.threads().isEmpty())
        .max(comparingDouble(one -> lost.applyAsDouble(one.process)))
        .map(one -> loss(lost.applyAsDouble(one.process), one.host, one.process));
  }

  private static TimeLoss loss(double seconds, HostUsage host, RankProcess worst) {
    Detection cause = cause(host, worst);
    return new TimeLoss(
        cause.rule().equals(TAKEN) ? Math.max(0, seconds - host.agentSeconds()) : seconds, cause);
  }

  private static Detection cause(HostUsage host, RankProcess worst) {
    BusyThread thread =
        Collections.max(worst.threads(), comparingDouble(BusyThread::coreWaitSeconds));
    BitSet cpus = cpusIn(thread.cpus());
    List<RankProcess> rivals =
        host.processes().stream().filter(one -> threadsWithin(cpus, one) > 0).toList();
    long threads = rivals.stream().mapToLong(one -> threadsWithin(cpus, one)).sum();
    long idle = host.idleCpus().filter(cpu -> !cpus.get(cpu)).count();
    String rule;
    if (threads <= cpus.cardinality()) {
      rule = TAKEN;
    } else if (idle > 0) {
      rule = rivals.size() > 1 ? "profile-ranks-share-cores" : "profile-threads-share-cores";
    } else {
      rule =
          rivals.size() > cpus.cardinality()
              ? "profile-too-many-ranks"
              : "profile-too-many-threads";
    }
    String who =
        rivals.stream().allMatch(one -> one.rank() != null)
            ? Wording.ranks(rivals.stream().flatMapToInt(RankProcess::ranks))
            : Wording.count(rivals.size(), "rank");
    return Detection.of(
            rule,
            TimeLoss.evidence(
                "%s waited %s s for a core; %s %s of %s had %s of %s"
                    .formatted(
                        worst.name(),
                        FigureFormat.of(worst.waitOfAThread()),
                        cpus.cardinality() == 1 ? "CPU" : "CPUs",
                        thread.cpus(),
                        host.name(),
                        Wording.count(threads, "busy thread"),
                        who)))
        .with("cpus", cpus.cardinality())
        .with("ranks", rivals.size())
        .with("threads", worst.threads().size())
        .with("fitting", Math.max(1, cpus.cardinality() / Math.max(1, rivals.size())))
        .with("idle", Wording.count(idle, "other CPU"))
        .on(List.of(host.name()));
  }

  private static long threadsWithin(BitSet cpus, RankProcess process) {
    return process.threads().stream()
        .filter(thread -> cpusIn(thread.cpus()).stream().allMatch(cpus::get))
        .count();
  }

  /** Reads the kernel's list: {@code 0-3,8}. */
  private static BitSet cpusIn(String list) {
    BitSet cpus = new BitSet();
    for (String range : list.split(",", -1)) {
      String[] ends = range.split("-", -1);
      if (!range.isEmpty()) {
        cpus.set(Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1]) + 1);
      }
    }
    return cpus;
  }
}
