package dev.weft.diagnose.placement;

import dev.weft.diagnose.detect.Check;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.RankCount;
import dev.weft.diagnose.placement.WorldSizes.OnlyRankZero;
import dev.weft.diagnose.placement.WorldSizes.WorldSize;
import dev.weft.diagnose.report.Evidence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Notices when each rank thinks that it is the whole job. */
public final class SingletonRanksCheck implements Check {
  @Override
  public List<Detection> inspect(Facts facts) {
    Optional<RankCount> asked =
        facts.all(RankCount.class).stream().reduce((a, b) -> b.ranks() > a.ranks() ? b : a);
    int ranks = asked.map(RankCount::ranks).orElse(0);
    List<WorldSize> sizes = facts.all(WorldSize.class);
    boolean formedOneJob = sizes.stream().anyMatch(stated -> stated.size() > 1);
    List<Evidence> signs =
        Stream.concat(
                sizes.stream()
                    .filter(stated -> stated.size() == 1 && ranks != 1)
                    .filter(
                        stated ->
                            formedOneJob
                                ? stated.copies() == ranks
                                : stated.copies() > 1 || ranks > 1)
                    .map(WorldSize::source),
                facts.all(OnlyRankZero.class).stream()
                    .filter(zero -> zero.copies() > 1 && zero.copies() == ranks)
                    .map(OnlyRankZero::source))
            .toList();
    if (signs.isEmpty()) {
      return List.of();
    }
    Evidence[] evidence =
        Stream.concat(signs.stream().limit(3), asked.map(RankCount::source).stream())
            .toArray(Evidence[]::new);
    return List.of(Detection.of("ranks-not-one-job", evidence));
  }
}
