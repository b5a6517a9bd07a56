package dev.weft.commands.check.judge;

import static java.util.stream.Collectors.joining;

import dev.weft.commands.check.record.RankState;
import dev.weft.diagnose.report.Wording;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Ranks of which each waits for the next, and the last for the first. */
record WaitCycle(List<Integer> ranks) {
  private static final int MOST_SHOWN = 6;

  /** One among these ranks, if there is any. */
  static Optional<WaitCycle> among(BitSet some, WorldState world, WaitForGraph needs) {
    BitSet waiting = (BitSet) some.clone();
    Function<RankState, BitSet> next =
        rank -> {
          BitSet peers = needs.awaitedBy(rank);
          peers.and(waiting);
          // A receive from any rank also waits for its own, which says little.
          if (peers.cardinality() > 1) {
            peers.clear(rank.rank());
          }
          return peers;
        };
    Deadlock.thin(world, waiting, rank -> !next.apply(rank).isEmpty());
    if (waiting.isEmpty()) {
      return Optional.empty();
    }
    List<Integer> path = new ArrayList<>();
    BitSet seen = new BitSet();
    int rank = waiting.nextSetBit(0);
    for (; !seen.get(rank); rank = next.apply(world.rank(rank).orElseThrow()).nextSetBit(0)) {
      seen.set(rank);
      path.add(rank);
    }
    return Optional.of(new WaitCycle(path.subList(path.indexOf(rank), path.size())));
  }

  @Override
  public String toString() {
    List<Object> shown = new ArrayList<>(ranks);
    if (ranks.size() > MOST_SHOWN) {
      shown.subList(3, ranks.size() - 1).clear();
      shown.add(3, "...");
    }
    shown.add(ranks.getFirst());
    return shown.stream().map(Object::toString).collect(joining(" -> "))
        + (ranks.size() > MOST_SHOWN ? " (" + Wording.count(ranks.size(), "rank") + ")" : "");
  }
}
