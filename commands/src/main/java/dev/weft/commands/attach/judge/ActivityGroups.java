package dev.weft.commands.attach.judge;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.weft.commands.attach.result.Activity;
import dev.weft.commands.attach.result.ActivityWords;
import dev.weft.commands.attach.result.AttachResult.Group;
import dev.weft.commands.attach.result.AttachResult.Source;
import dev.weft.commands.attach.sample.RankSample;
import dev.weft.diagnose.report.Evidence;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;

/** Merges ranks that do the same. */
final class ActivityGroups {
  private static final int MOST_IN_A_TITLE = 3;

  private ActivityGroups() {}

  /** By their stacks. Ranks that compute in one function are alike, on whichever line. */
  static List<Group> of(List<RankSample> ranks) {
    return by(
        ranks,
        rank ->
            rank.figures().activity() == Activity.COMPUTING
                ? rank.stack().stream()
                    .map(
                        it ->
                            it.function().isEmpty()
                                ? it.file().replaceFirst("\\+0x.*", "")
                                : it.function())
                    .toList()
                : rank.stack());
  }

  /** {@code rank 0 waits in MPI_Recv, ranks 1-3 wait in MPI_Barrier}. */
  static String summary(List<RankSample> ranks) {
    List<Group> groups = by(ranks, _ -> "");
    return groups.stream()
            .limit(MOST_IN_A_TITLE)
            .map(ActivityWords::sentence)
            .collect(joining("; "))
        + (groups.size() > MOST_IN_A_TITLE ? "; others elsewhere" : "");
  }

  static Evidence[] evidence(List<RankSample> ranks) {
    return of(ranks).stream().map(ActivityGroups::evidence).toArray(Evidence[]::new);
  }

  private static Evidence evidence(Group group) {
    Source top = group.stack().isEmpty() ? new Source("", "/proc", null) : group.stack().getFirst();
    return new Evidence(top.file(), top.line(), ActivityWords.sentence(group));
  }

  /** The odd ones first: those that cannot run, and then the fewest. */
  private static List<Group> by(List<RankSample> ranks, Function<RankSample, Object> place) {
    return ranks.stream()
        .collect(
            groupingBy(
                rank -> List.of(rank.figures().activity(), rank.call(), place.apply(rank)),
                LinkedHashMap::new,
                toList()))
        .values()
        .stream()
        .map(ActivityGroups::merge)
        .sorted(
            Comparator.comparing((Group it) -> it.activity().compareTo(Activity.BLOCKED) > 0)
                .thenComparingInt(it -> it.ranks().size()))
        .toList();
  }

  private static Group merge(List<RankSample> alike) {
    RankSample first = alike.getFirst();
    return new Group(
        alike.stream().map(it -> it.figures().rank()).toList(),
        alike.stream().map(it -> it.figures().host()).distinct().toList(),
        first.figures().activity(),
        first.call(),
        first.stack());
  }
}
