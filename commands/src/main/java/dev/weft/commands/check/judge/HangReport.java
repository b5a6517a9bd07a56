package dev.weft.commands.check.judge;

import static dev.weft.mpi.record.RecordLayout.ANY;
import static java.util.stream.Collectors.joining;

import dev.weft.commands.check.judge.Dependency.Deed;
import dev.weft.commands.check.record.RankState;
import dev.weft.commands.shared.record.CallLocations;
import dev.weft.diagnose.report.Wording;
import dev.weft.mpi.record.RecordLayout.Header;
import dev.weft.mpi.record.RecordLayout.Phase;
import dev.weft.mpi.record.RecordLayout.WaitState;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Where each rank is and whom it waits for, on one screen however many ranks there are. */
record HangReport(WorldState world, WaitForGraph needs, CallLocations locations) {
  private static final int MOST_GROUPS = 6;
  private static final int MOST_EXAMPLES = 2;

  private static final int MOST_NEIGHBOURS = 4;

  /** Ranks that are at the same place, and need the same kind of thing. */
  private record Group(String place, String deeds, List<RankState> ranks) {}

  String draw() {
    List<Group> groups = groups();
    List<String> lines = new ArrayList<>();
    if (groups.size() > MOST_GROUPS) {
      // The crowd and the odd ones out tell the most.
      groups.sort(Comparator.comparingInt(group -> -group.ranks().size()));
      List<Group> others = groups.subList(2, groups.size() - MOST_GROUPS + 2);
      int ranks = others.stream().mapToInt(group -> group.ranks().size()).sum();
      lines.add(
          "and %s at %s"
              .formatted(
                  Wording.count(ranks, "rank"), Wording.count(others.size(), "other place")));
      others.clear();
    }
    lines.addAll(0, groups.stream().flatMap(group -> describe(group).stream()).toList());
    BitSet unknown = world.allBut(_ -> true);
    if (!unknown.isEmpty()) {
      lines.add(Wording.ranks(unknown) + ": no record");
    }
    return String.join("\n", lines);
  }

  private List<Group> groups() {
    Map<List<String>, Group> groups = new LinkedHashMap<>();
    for (RankState rank : world.ranks()) {
      String place = place(rank);
      String deeds = deeds(rank);
      groups
          .computeIfAbsent(List.of(place, deeds), _ -> new Group(place, deeds, new ArrayList<>()))
          .ranks()
          .add(rank);
    }
    return new ArrayList<>(groups.values());
  }

  private String place(RankState rank) {
    if (rank.phase() == Phase.FINALIZED) {
      return "finished";
    }
    String call = rank.site() == 0 ? "the start" : locations.of(rank.place(rank.site())).toString();
    if (rank.inCall()) {
      return "in " + call;
    }
    if (rank.has(Header.EXITED)) {
      return "exited, after " + call;
    }
    return rank.waitState() == WaitState.POLLING
        ? "in or after " + call
        : "computing, after " + call;
  }

  private String deeds(RankState rank) {
    return needs.pressing(rank).stream()
        .filter(need -> !need.peers().isEmpty())
        .map(Dependency::deed)
        .distinct()
        .sorted()
        .map(HangReport::words)
        .collect(joining(" or "));
  }

  private static String words(Deed deed) {
    return switch (deed) {
      case SEND -> "to send";
      case RECEIVE -> "to receive";
      case JOIN -> "to make the same call";
      case FINALIZE -> "to finish too";
    };
  }

  private List<String> describe(Group group) {
    BitSet ranks = new BitSet();
    group.ranks().forEach(rank -> ranks.set(rank.rank()));
    List<String> lines = new ArrayList<>(List.of(Wording.ranks(ranks) + ": " + group.place()));
    if (!group.deeds().isEmpty()) {
      waits(group).forEach(line -> lines.add("  " + line));
    }
    group.ranks().stream()
        .flatMap(rank -> unreceived(rank).stream())
        .limit(1)
        .forEach(hint -> lines.add("  " + hint));
    return lines;
  }

  private List<String> waits(Group group) {
    RankState first = group.ranks().getFirst();
    String deeds = " " + group.deeds() + tag(group.ranks());
    if (group.ranks().stream().map(needs::awaitedBy).distinct().count() == 1) {
      return List.of(
          (group.ranks().size() == 1 ? "waits for " : "wait for ") + peers(first) + deeds);
    }
    return neighbours(group)
        .map(pattern -> List.of("each waits for " + pattern + deeds))
        .orElseGet(() -> examples(group));
  }

  private String peers(RankState rank) {
    boolean anyone =
        needs.pressing(rank).stream().allMatch(need -> need.deed() == Deed.SEND && !need.each());
    return (anyone ? "any of " : "") + Wording.ranks(needs.awaitedBy(rank));
  }

  /** Such as {@code rank-1, rank+1}, if that holds for all of a large group. */
  private Optional<String> neighbours(Group group) {
    int size = world.size();
    List<List<Integer>> patterns =
        group.ranks().stream()
            .map(
                rank ->
                    needs.awaitedBy(rank).stream()
                        .map(peer -> Math.floorMod(peer - rank.rank() + size / 2, size) - size / 2)
                        .sorted()
                        .boxed()
                        .toList())
            .distinct()
            .limit(2)
            .toList();
    if (group.ranks().size() <= MOST_EXAMPLES
        || patterns.size() > 1
        || patterns.getFirst().size() > MOST_NEIGHBOURS) {
      return Optional.empty();
    }
    return Optional.of(
        patterns.getFirst().stream().map("rank%+d"::formatted).collect(joining(", ")));
  }

  private List<String> examples(Group group) {
    List<String> lines = new ArrayList<>();
    for (RankState rank : group.ranks().stream().limit(MOST_EXAMPLES).toList()) {
      lines.add(
          "rank %d waits for %s %s%s"
              .formatted(rank.rank(), peers(rank), group.deeds(), tag(List.of(rank))));
    }
    if (group.ranks().size() > MOST_EXAMPLES) {
      lines.add(lines.removeLast() + ", and so on");
    }
    return lines;
  }

  private String tag(List<RankState> ranks) {
    List<Integer> tags =
        ranks.stream()
            .flatMap(rank -> needs.pressing(rank).stream())
            .map(Dependency::tag)
            .distinct()
            .toList();
    return tags.size() == 1 && tags.getFirst() != ANY ? " (tag " + tags.getFirst() + ")" : "";
  }

  /** The usual sign of a wrong tag. */
  private Optional<String> unreceived(RankState rank) {
    return needs.of(rank).stream()
        .filter(need -> need.deed() == Deed.SEND && need.unmet() && need.each())
        .flatMap(need -> world.rank(need.peers().nextSetBit(0)).stream())
        .filter(peer -> rank.operations().size() == 1 && MessageStreams.underWay(peer, rank) > 0)
        .findFirst()
        .map(
            peer ->
                "rank %d has sent to rank %d, but with another tag or communicator"
                    .formatted(peer.rank(), rank.rank()));
  }
}
