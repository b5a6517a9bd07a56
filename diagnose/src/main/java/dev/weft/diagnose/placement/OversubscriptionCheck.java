package dev.weft.diagnose.placement;

import dev.weft.diagnose.detect.Check;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.NodeCount;
import dev.weft.diagnose.facts.RankBinding;
import dev.weft.diagnose.facts.RankCount;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.placement.RequestedCores.CoresPerRank;
import dev.weft.diagnose.placement.ThreadCounts.Threads;
import dev.weft.diagnose.placement.WorldSizes.WorldSize;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Notices more threads or ranks than the CPUs that they were given. */
public final class OversubscriptionCheck implements Check {
  /** Where a node's size is unknown: two of the largest sockets that are common. */
  private static final int CORES_OF_A_LARGE_NODE = 256;

  @Override
  public List<Detection> inspect(Facts facts) {
    List<Detection> detections = new ArrayList<>();
    List<RankBinding> bindings = facts.all(RankBinding.class);
    ranksOnOneCpu(bindings).ifPresent(detections::add);
    threads(facts)
        .filter(threads -> threads.count() > 1)
        .flatMap(
            threads ->
                (bindings.isEmpty()
                        ? threadsOnFewCores(threads, facts)
                        : threadsOnFewCpus(threads, bindings))
                    .or(() -> fullNode(threads, facts)))
        .ifPresent(detections::add);
    return detections;
  }

  private static Optional<Threads> threads(Facts facts) {
    return facts
        .find(Threads.class)
        .or(
            () ->
                facts
                    .settings()
                    .get("OMP_NUM_THREADS")
                    .filter(setting -> setting.value().matches("\\d{1,5}"))
                    .map(OversubscriptionCheck::asThreads));
  }

  private static Threads asThreads(Setting setting) {
    return new Threads(Integer.parseInt(setting.value()), setting.source());
  }

  private static Optional<Detection> ranksOnOneCpu(List<RankBinding> bindings) {
    Map<String, RankBinding> owners = new HashMap<>();
    for (RankBinding binding : bindings) {
      RankBinding owner = owners.putIfAbsent(binding.host() + " " + binding.cpus(), binding);
      boolean sameHost = !binding.host().isEmpty();
      if (owner != null && sameHost && owner.rank() != binding.rank() && binding.count() == 1) {
        return Optional.of(
            Detection.of("ranks-share-cpu", owner.source(), binding.source())
                .on(List.of(binding.host())));
      }
    }
    return Optional.empty();
  }

  private static Optional<Detection> threadsOnFewCpus(Threads threads, List<RankBinding> bindings) {
    return bindings.stream()
        .filter(binding -> binding.count() < threads.count())
        .findFirst()
        .map(
            binding ->
                Detection.of("threads-share-cpus", binding.source(), threads.source())
                    .with("threads", threads.count())
                    .with("cpus", binding.count() == 1 ? "one CPU" : binding.count() + " CPUs"));
  }

  /** By what the launch line asks for. A core may have two hardware threads. */
  private static Optional<Detection> threadsOnFewCores(Threads threads, Facts facts) {
    return facts
        .find(CoresPerRank.class)
        .filter(rank -> 2 * rank.cores() < threads.count())
        .map(
            rank ->
                Detection.of("threads-share-cpus", rank.source(), threads.source())
                    .with("threads", threads.count())
                    .with("cpus", rank.cores() == 1 ? "one core" : rank.cores() + " cores"));
  }

  private static Optional<Detection> fullNode(Threads threads, Facts facts) {
    Optional<RankCount> ranks =
        facts
            .find(WorldSize.class)
            .map(stated -> new RankCount(stated.size(), stated.source()))
            .or(() -> facts.find(RankCount.class));
    Optional<NodeCount> nodes = facts.find(NodeCount.class);
    if (ranks.isEmpty() || nodes.isEmpty()) {
      return Optional.empty();
    }
    long perNode = (long) threads.count() * ranks.get().ranks() / Math.max(1, nodes.get().nodes());
    if (perNode <= CORES_OF_A_LARGE_NODE) {
      return Optional.empty();
    }
    return Optional.of(
        Detection.of(
                "node-oversubscribed", threads.source(), ranks.get().source(), nodes.get().source())
            .with("total", perNode)
            .with("threads", threads.count())
            .with("ranks", ranks.get().ranks()));
  }
}
