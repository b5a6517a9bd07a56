package dev.weft.commands.profile.verdict;

import static java.util.Comparator.comparingDouble;

import dev.weft.commands.bench.FigureFormat;
import dev.weft.commands.profile.Profile;
import dev.weft.commands.profile.Profile.Rank;
import dev.weft.commands.shared.usage.HostUsage;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.report.Verdict;
import java.util.List;
import java.util.Optional;

/** Finds a transport that allocates for each peer as the ranks meet. */
final class MpiMemory {
  private static final double MIB_A_PEER = 1;

  /** Pools of a fixed size grow by a few MiB too. */
  private static final double LEAST_MIB = 8;

  private MpiMemory() {}

  static Optional<Detection> in(Profile profile) {
    List<Rank> ranks = profile.ranks().stream().sorted(comparingDouble(MpiMemory::grown)).toList();
    Rank typical = ranks.get(ranks.size() / 2);
    int peers = profile.size() - 1;
    if (peers < 2 || grown(typical) < Math.max(LEAST_MIB, MIB_A_PEER * peers)) {
      return Optional.empty();
    }
    boolean tight = profile.hosts().stream().anyMatch(host -> isTight(host, ranks));
    return Optional.of(
        Detection.of(
                "profile-mpi-memory",
                TimeLoss.evidence(
                    "on rank %d, MPI took %s in MPI_Init, and %s more for %d peers"
                        .formatted(
                            typical.rank(),
                            FigureFormat.ofMib(typical.initMiB()),
                            FigureFormat.ofMib(grown(typical)),
                            peers)))
            .with("cost", FigureFormat.ofMib(grown(typical) / peers))
            .atMost(tight ? Verdict.DEGRADED : Verdict.HARMLESS));
  }

  private static double grown(Rank rank) {
    return rank.mpiMiB() - rank.initMiB();
  }

  private static boolean isTight(HostUsage host, List<Rank> ranks) {
    double grown =
        ranks.stream()
            .filter(rank -> rank.host().equals(host.name()))
            .mapToDouble(MpiMemory::grown)
            .sum();
    return grown > host.memoryMiB() / 5;
  }
}
