package dev.weft.commands.attach.judge;

import static java.util.stream.Collectors.groupingBy;

import dev.weft.commands.attach.result.Activity;
import dev.weft.commands.attach.result.ActivityWords;
import dev.weft.commands.attach.result.AttachResult.Host;
import dev.weft.commands.attach.result.AttachResult.Rank;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.HostNames;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the kernel shows to hold ranks back. It needs no stack. */
record BlockingCauses(List<Rank> ranks, double seconds) {
  private static final int FAULTS_PER_SECOND = 20;
  private static final double LONG_WAIT = 0.2;
  private static final double NEARLY_FULL = 0.95;

  /** Those that keep a rank from running at all, or nearly so. */
  List<Detection> halts() {
    return Stream.of(
            about(
                    "attach-rank-stopped",
                    it -> it.activity() == Activity.STOPPED,
                    _ -> "is in state T")
                .map(this::withSignal),
            about(
                "attach-rank-swapping",
                this::swaps,
                it ->
                    "has %.0f MiB in swap, and had %d major page faults"
                        .formatted(it.usage().swapMiB(), it.usage().majorFaults())),
            about(
                "attach-rank-blocked",
                it -> it.activity() == Activity.BLOCKED && !swaps(it),
                _ -> "is in state D"))
        .flatMap(Optional::stream)
        .toList();
  }

  /** More ranks want some CPUs than those are, and they do wait for them. */
  Optional<Detection> sharedCores() {
    Set<Rank> crowded =
        ranks.stream()
            .filter(it -> it.usage().coreWait() >= LONG_WAIT && !it.usage().cpus().isEmpty())
            .collect(groupingBy(it -> List.of(it.host(), it.usage().cpus())))
            .values()
            .stream()
            .filter(same -> same.size() > count(same.getFirst().usage().cpus()))
            .flatMap(List::stream)
            .collect(Collectors.toSet());
    return about(
        "attach-ranks-share-cores",
        crowded::contains,
        it ->
            "may use CPUs %s, and waited for one %.0f%% of the time"
                .formatted(it.usage().cpus(), 100 * Math.min(1, it.usage().coreWait())));
  }

  static Stream<Detection> fullMemory(List<Host> hosts) {
    return hosts.stream()
        .filter(host -> host.usedMiB() >= NEARLY_FULL * host.limitMiB() && host.limitMiB() > 0)
        .map(
            host ->
                Detection.of(
                        "attach-memory-nearly-full",
                        Evidence.of(
                            host.name(),
                            "%.0f of %.0f MiB in use".formatted(host.usedMiB(), host.limitMiB())))
                    .on(List.of(host.name())));
  }

  private boolean swaps(Rank rank) {
    return rank.usage().swapMiB() > 0 && rank.usage().majorFaults() >= FAULTS_PER_SECOND * seconds;
  }

  private Detection withSignal(Detection stopped) {
    List<Rank> all = ranks.stream().filter(it -> it.activity() == Activity.STOPPED).toList();
    String host = all.getFirst().host();
    String pids =
        all.stream()
            .filter(it -> it.host().equals(host))
            .map(it -> Integer.toString(it.pid()))
            .collect(Collectors.joining(" "));
    return stopped.fixedBy(
        Fix.command(
            "Unless a debugger holds it, resume it. On " + host + ":", "kill -CONT " + pids));
  }

  private Optional<Detection> about(
      String rule, Predicate<Rank> test, Function<Rank, String> what) {
    List<Rank> found = ranks.stream().filter(test).toList();
    if (found.isEmpty()) {
      return Optional.empty();
    }
    Evidence[] evidence =
        found.stream()
            .map(
                it ->
                    Evidence.of(
                        "/proc/%d on %s".formatted(it.pid(), it.host()),
                        "rank " + it.rank() + " " + what.apply(it)))
            .toArray(Evidence[]::new);
    String are = ActivityWords.ranksAre(found.stream().map(Rank::rank).toList());
    return Optional.of(
        Detection.of(rule, evidence)
            .with("ranks-are", Character.toUpperCase(are.charAt(0)) + are.substring(1))
            .with("pid", found.getFirst().pid())
            .on(found.stream().map(Rank::host).distinct().toList()));
  }

  /** Of a list such as {@code 0-3,8}. */
  private static int count(String cpus) {
    return HostNames.count("cpu[" + cpus + "]");
  }
}
