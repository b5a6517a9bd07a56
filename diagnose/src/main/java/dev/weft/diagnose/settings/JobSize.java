package dev.weft.diagnose.settings;

import static dev.weft.diagnose.launch.LauncherOption.Meaning.HOSTFILE;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.HOSTS;

import dev.weft.diagnose.facts.NodeCount;
import dev.weft.diagnose.facts.RankCount;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The numbers of nodes and ranks that a text shows. They are never guessed: {@code -np 4} may run
 * on one node or on four, and a wrong "one" would pass a fault of the network as harmless.
 */
final class JobSize {
  private final List<CommandLine> launches = new ArrayList<>();
  private final ResourceRequest reservation;

  JobSize(ResourceRequest reservation) {
    this.reservation = reservation;
  }

  void add(CommandLine line) {
    if (line.allocates()) {
      reservation.add(line);
    } else {
      launches.add(line);
    }
  }

  Optional<RankCount> ranks() {
    return launches.stream()
        .flatMap(
            line ->
                RequestedSize.ranks(line)
                    .map(ranks -> new RankCount(ranks, line.source()))
                    .stream())
        .max(Comparator.comparingInt(RankCount::ranks))
        .or(reservation::ranks);
  }

  /** The most that a command spans. It is one node only where that holds for every command. */
  Optional<NodeCount> nodes() {
    if (launches.isEmpty()) {
      return reservation.nodes();
    }
    List<Optional<NodeCount>> counts = launches.stream().map(this::nodes).toList();
    return counts.stream()
        .flatMap(Optional::stream)
        .max(Comparator.comparingInt(NodeCount::nodes))
        .filter(most -> most.nodes() > 1 || counts.stream().allMatch(Optional::isPresent));
  }

  private Optional<NodeCount> nodes(CommandLine line) {
    Optional<Integer> ranks = RequestedSize.ranks(line);
    boolean hasHosts =
        reservation.nodes().isPresent()
            || !line.values(HOSTS).isEmpty()
            || !line.values(HOSTFILE).isEmpty();
    Optional<Integer> filled =
        RequestedSize.perNode(line)
            .filter(_ -> hasHosts)
            .flatMap(each -> ranks.map(all -> Math.ceilDiv(all, each)));
    Optional<NodeCount> shown =
        RequestedSize.asked(line)
            .or(() -> RequestedSize.named(line))
            .map(nodes -> new NodeCount(nodes, line.source()))
            .or(reservation::nodes);
    int most = filled.or(() -> ranks).orElse(Integer.MAX_VALUE);
    if (shown.isPresent() ? most < shown.get().nodes() : most == 1 || filled.isPresent()) {
      return Optional.of(new NodeCount(most, line.source()));
    }
    return shown;
  }
}
